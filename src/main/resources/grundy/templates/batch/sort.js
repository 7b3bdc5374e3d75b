"use strict";
const body = document.querySelector("tbody");
const headings = [...document.querySelectorAll("thead th")];
const rowsByName = [...body.rows];
const alphabet = new Intl.Collator(undefined, { numeric: true });

function valueOf(cell) {
  const number = cell.dataset.number;
  return number === undefined ? cell.textContent : number === "" ? "" : Number(number);
}

// Empty cells go last in either direction, and ties stay in the order of names.
function compare(a, b, direction) {
  if (a === "" || b === "") return (a === "") - (b === "");
  return direction * (typeof a === "number" ? a - b : alphabet.compare(a, b));
}

function sort({ column, direction }) {
  headings.forEach((heading) => heading.removeAttribute("aria-sort"));
  headings[column].setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  const keyed = rowsByName.map((row) => ({ row, value: valueOf(row.cells[column]) }));
  keyed.sort((a, b) => compare(a.value, b.value, direction));
  body.replaceChildren();
  keyed.forEach(({ row }) => body.append(row));
}

// The order is kept in the history's entry, so that it is there again after Back.
let order = history.state;
if (order && headings[order.column]) sort(order);
addEventListener("hashchange", () => history.replaceState(order, ""));

headings.forEach((heading, column) => {
  heading.addEventListener("click", () => {
    order = { column, direction: heading.getAttribute("aria-sort") === "ascending" ? -1 : 1 };
    history.replaceState(order, "");
    sort(order);
  });
});
