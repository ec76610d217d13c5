"use strict";
const table = document.querySelector("#students");
const entries = [...table.tBodies];
const filters = document.querySelector("#filters");

function filter() {
  const { text, ...exact } = Object.fromEntries(new FormData(filters));
  for (const entry of entries) {
    const hasText = entry.rows[0].textContent.toLowerCase().includes(text.trim().toLowerCase());
    entry.hidden = !hasText || Object.entries(exact).some(([name, value]) => value && entry.dataset[name] !== value);
  }
  document.querySelector("#shown").textContent = `${entries.filter((each) => !each.hidden).length} of ${entries.length} rows`;
}

function sortBy(heading) {
  const way = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const each of heading.parentElement.cells) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
  const value = (entry) => entry.rows[0].cells[heading.cellIndex].textContent.trim();
  const byNumber = (a, b) => Number(value(a) || -1) - Number(value(b) || -1);
  const byText = (a, b) => value(a).localeCompare(value(b), undefined, { numeric: true });
  const compare = heading.matches(".number") ? byNumber : byText;
  table.append(...[...entries].sort((a, b) => way * compare(a, b)));
}

filters.addEventListener("input", filter);
filters.addEventListener("submit", (event) => event.preventDefault());
filters.addEventListener("reset", () => setTimeout(filter));
table.addEventListener("click", ({ target }) => {
  if (target.matches("th button")) sortBy(target.parentElement);
  if (target.matches("[aria-expanded]")) {
    const details = target.closest("tbody").rows[1];
    details.hidden = !details.hidden;
    target.setAttribute("aria-expanded", !details.hidden);
  }
});
for (const button of document.querySelectorAll("[data-show]")) {
  button.addEventListener("click", () => {
    filters.reset();
    filters.elements.mistake.value = button.dataset.show;
    filters.elements.problem.value = button.dataset.problem;
    filter();
    filters.scrollIntoView();
  });
}
for (const pair of document.querySelectorAll(".similar")) {
  pair.addEventListener("toggle", () => {
    for (const slot of pair.querySelectorAll("[data-code]:empty")) {
      slot.append(entries[slot.dataset.code].querySelector(".code").cloneNode(true));
    }
  });
}
filter();
