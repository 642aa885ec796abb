"use strict";

// Uses the report in a frame of a phone's width, and writes down what it saw.
addEventListener("load", () => {
  const view = document.querySelector("iframe").contentWindow;
  const page = view.document;
  const names = () => [...page.querySelectorAll("#submissions .name")].map((cell) => cell.textContent);
  const stepper = [...page.querySelectorAll(".stepper")].find((one) => one.querySelectorAll("figure").length === 2);
  // Where the browser draws the pieces, not merely what their attributes say.
  const pieces = () =>
    [...stepper.querySelectorAll(".piece")].map((piece) => {
      const { e, f } = piece.getCTM();
      return `${Math.round(e)},${Math.round(f)}`;
    }).join(" ");
  const [back, next] = stepper.querySelectorAll("button");
  const press = (key) => page.body.dispatchEvent(new view.KeyboardEvent("keydown", { key, bubbles: true }));
  const seen = { names: names(), images: page.images.length, title: page.title };

  stepper.scrollIntoView();
  for (let click = 0; click < 12; click++) back.click();
  seen.positions = [pieces()];
  for (let turn = 1; turn <= 10; turn++) {
    if (turn % 2) next.click();
    else press("ArrowRight");
    seen.positions.push(pieces());
  }
  press("ArrowLeft");
  // In a source the keys are the browser's, and the board stays as it is.
  const inSource = new view.KeyboardEvent("keydown", { key: "ArrowLeft", bubbles: true, cancelable: true });
  seen.sourceScrolls = page.querySelector(".source").dispatchEvent(inSource);
  seen.afterLeft = pieces();
  seen.label = stepper.querySelector("output").textContent;

  const byName = page.querySelector("#submissions th button");
  byName.click();
  byName.click();
  seen.descending = names();
  seen.overflows = page.documentElement.scrollWidth > view.innerWidth;
  const inView = (cell) => cell.getBoundingClientRect().right <= view.innerWidth;
  seen.causesInView = [...page.querySelectorAll("#submissions .input, #submissions .cause")].map(inView);
  seen.background = view.getComputedStyle(page.body).backgroundColor;
  document.querySelector("pre").textContent = encodeURIComponent(JSON.stringify(seen));
});
