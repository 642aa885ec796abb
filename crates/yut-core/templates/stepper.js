"use strict";

// Steps through plays, also those that are put on the page later.

/** Sets one play's pieces as they stand after a turn. @param {Element} figure @param {number} turn */
function showTurn(figure, turn) {
  const rows = [...figure.querySelectorAll("tr")];
  // A fault can leave no complete game, and so no rows but the heading.
  const row = rows[turn] ?? rows[0];
  const transforms = (row.dataset.pieces ?? "").split(";");
  figure.querySelectorAll(".piece").forEach((piece, nth) => piece.setAttribute("transform", transforms[nth]));
  const focus = figure.querySelector(".focus");
  focus?.setAttribute("transform", row.dataset.focus ?? "");
  focus?.classList.toggle("marked", row.classList.contains("marked"));
  rows.forEach((other, nth) => other.setAttribute("aria-current", nth > 0 && other === row ? "step" : "false"));
}

/** Moves one pair of plays on or back. @param {HTMLElement} stepper @param {number} by */
function step(stepper, by) {
  const figures = [...stepper.querySelectorAll("figure")];
  const lastTurn = figures[0].querySelectorAll("tr").length - 1;
  /** @type {(by: number) => number} */
  const moved = (by) => Math.max(0, Math.min(lastTurn, Number(stepper.dataset.turn) + by));
  const turn = moved(by);
  stepper.dataset.turn = String(turn);
  figures.forEach((figure) => showTurn(figure, turn));
  const label = turn === 0 ? stepper.dataset.atStart : stepper.dataset.afterTurn?.replace("%", String(turn));
  stepper.querySelector("output")?.replaceChildren(label ?? "");
  // Not `disabled`, which would drop the keyboard's focus.
  for (const button of stepper.querySelectorAll("button")) {
    button.setAttribute("aria-disabled", String(moved(Number(button.dataset.step)) === turn));
  }
}

/** @param {Element} element */
function pixelsInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.closest("details:not([open])") ? 0 : Math.min(bottom, innerHeight) - Math.max(top, 0);
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.step) return;
  step(/** @type {HTMLElement} */ (target.closest(".stepper")), Number(target.dataset.step));
});

// The arrow keys go to the board that has the focus, or else to the one most in view.
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = event.target instanceof Element ? event.target : document.body;
  const usesArrows = target.closest(".scrolls, pre, input, select, [contenteditable], [role=tab]");
  if (!by || event.altKey || event.ctrlKey || event.metaKey || usesArrows) return;
  const steppers = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stepper"))];
  const inView = steppers.filter((one) => pixelsInView(one) > 0).sort((a, b) => pixelsInView(b) - pixelsInView(a));
  const focused = steppers.find((one) => one.contains(target));
  const chosen = focused && inView.includes(focused) ? focused : (inView[0] ?? focused);
  if (chosen) {
    event.preventDefault();
    step(chosen, by);
  }
});
