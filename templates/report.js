"use strict";

/** Makes each heading sort the table by its column. @param {HTMLTableElement} table */
function makeSortable(table) {
  const headings = [...table.querySelectorAll("th")];
  const body = table.tBodies[0];
  const order = new Intl.Collator(undefined, { numeric: true });
  headings.forEach((heading, column) => {
    /** @type {(row: HTMLTableRowElement) => string} */
    const key = (row) => row.cells[column].dataset.key ?? row.cells[column].textContent ?? "";
    heading.addEventListener("click", () => {
      const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
      body.append(...[...body.rows].sort((a, b) => sign * order.compare(key(a), key(b))));
    });
  });
}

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

/** Wires up one pair of plays. @param {HTMLElement} stepper @returns {(by: number) => void} */
function makeStepper(stepper) {
  const figures = [...stepper.querySelectorAll("figure")];
  const buttons = [...stepper.querySelectorAll("button")];
  const lastTurn = figures[0].querySelectorAll("tr").length - 1;
  /** @type {(by: number) => number} */
  const moved = (by) => Math.max(0, Math.min(lastTurn, Number(stepper.dataset.turn) + by));
  /** @type {(by: number) => void} */
  const step = (by) => {
    const turn = moved(by);
    stepper.dataset.turn = String(turn);
    figures.forEach((figure) => showTurn(figure, turn));
    const label = turn === 0 ? stepper.dataset.atStart : stepper.dataset.afterTurn?.replace("%", String(turn));
    stepper.querySelector("output")?.replaceChildren(label ?? "");
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of buttons) {
      button.setAttribute("aria-disabled", String(moved(Number(button.dataset.step)) === turn));
    }
  };
  buttons.forEach((button) => button.addEventListener("click", () => step(Number(button.dataset.step))));
  step(0);
  return step;
}

/** @param {Element} element */
function pixelsInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return element.closest("details")?.open ? Math.min(bottom, innerHeight) - Math.max(top, 0) : 0;
}

const submissions = document.getElementById("submissions");
if (submissions instanceof HTMLTableElement) makeSortable(submissions);

const steppers = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".stepper"))].map(
  (element) => ({ element, step: makeStepper(element) }),
);

// The arrow keys go to the board that has the focus, or else to the one most in view.
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const target = event.target instanceof Element ? event.target : document.body;
  if (!by || event.altKey || event.ctrlKey || event.metaKey || target.closest(".scrolls")) return;
  const inView = steppers
    .filter(({ element }) => pixelsInView(element) > 0)
    .sort((a, b) => pixelsInView(b.element) - pixelsInView(a.element));
  const focused = steppers.find(({ element }) => element.contains(target));
  const chosen = focused && inView.includes(focused) ? focused : (inView[0] ?? focused);
  if (chosen) {
    event.preventDefault();
    chosen.step(by);
  }
});
