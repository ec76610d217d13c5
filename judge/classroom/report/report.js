"use strict";
// The address holds the view and its filters, as in #answers?verdict=WA, and all is drawn from it.
const views = new Map([...document.querySelectorAll("main > section")].map((each) => [each.id, each]));
const lastFocus = new Map();
let current = views.get("overview");

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function show() {
  const [name, query] = location.hash.slice(1).split("?");
  current.hidden = true;
  current = views.get(name) ?? views.get("overview");
  current.hidden = false;
  for (const link of document.querySelectorAll("nav a")) {
    if (link.hash === `#${current.id}`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  current.querySelectorAll(".code:empty").forEach(fillCode);
  const form = current.querySelector("form");
  if (form) {
    const wanted = new URLSearchParams(query);
    for (const field of form.querySelectorAll("[name]")) field.value = wanted.get(field.name) ?? "";
    drawList(form);
  }
}

function fillCode(listing) {
  const marked = new Set(listing.dataset.marked.split(" ").map(Number));
  const text = document.getElementById(`text-${listing.dataset.text}`).content.textContent;
  text.split("\n").forEach((line, place) => {
    listing.appendChild(document.createElement(marked.has(place + 1) ? "mark" : "span")).textContent = line;
  });
}

function drawList(form) {
  const { text, sort, ...exact } = Object.fromEntries(new FormData(form));
  const table = current.querySelector("table");
  table.inOrder ??= [...table.tBodies[0].rows];
  const words = plain(text).split(/[\s,]+/);
  for (const row of table.inOrder) {
    row.searched ??= plain([...row.cells].map((cell) => cell.textContent).join(" "));
    const fits = Object.entries(exact).every(([name, value]) => !value || row.dataset[name] === value);
    row.hidden = !fits || !words.every((word) => row.searched.includes(word));
  }
  if (sort !== (table.sortedBy ?? "")) sortList(table, sort);
  const count = table.inOrder.filter((row) => !row.hidden).length;
  current.querySelector("[role=status]").textContent = `${count} of ${table.inOrder.length} rows`;
}

// `sort` is a column's number from 1, with a minus sign for the descending order.
function sortList(table, sort) {
  const headings = [...table.tHead.rows[0].cells];
  const heading = headings[Math.abs(sort) - 1];
  const rows = [...table.inOrder];
  for (const each of headings) each.removeAttribute("aria-sort");
  if (heading) {
    heading.setAttribute("aria-sort", sort > 0 ? "ascending" : "descending");
    const value = (row) => row.cells[heading.cellIndex].textContent.trim();
    const byText = new Intl.Collator(undefined, { numeric: true }).compare;
    const compare = heading.matches(".number") ? (a, b) => Number(a || -1) - Number(b || -1) : byText;
    rows.sort((a, b) => Math.sign(sort) * compare(value(a), value(b)));
  }
  table.tBodies[0].append(...rows);
  table.sortedBy = sort;
}

function refilter(form) {
  const query = String(new URLSearchParams([...new FormData(form)].filter(([, value]) => value)));
  history.replaceState(null, "", `#${current.id}${query && "?"}${query}`);
  drawList(form);
}

for (const form of document.forms) {
  form.addEventListener("input", () => refilter(form));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("reset", () => setTimeout(refilter, 0, form));
  form.parentElement.querySelector("thead").addEventListener("click", ({ target }) => {
    const column = target.closest("th").cellIndex + 1;
    form.elements.sort.value = Number(form.elements.sort.value) === column ? -column : column;
    refilter(form);
  });
}

// Focus goes to the new view, or on the way back to the link that led away from it.
document.querySelector("main").addEventListener("click", ({ target }) => {
  if (target.matches("a")) lastFocus.set(location.hash, target);
});
addEventListener("hashchange", () => {
  show();
  const link = lastFocus.get(location.hash);
  lastFocus.delete(location.hash);
  (link ?? current.querySelector("h2")).focus({ preventScroll: true });
  if (link) link.scrollIntoView({ block: "center" });
  else scrollTo(0, 0);
});
addEventListener("beforeprint", () => {
  for (const each of current.querySelectorAll("details")) each.open = true;
});
show();
