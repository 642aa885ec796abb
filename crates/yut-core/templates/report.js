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

const submissions = document.getElementById("submissions");
if (submissions instanceof HTMLTableElement) makeSortable(submissions);
