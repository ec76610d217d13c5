// Solve: a board's words, and the path of the one that is picked.

import { drawBoard } from "./board.js";
import { byId, count, html, loader } from "./dom.js";

const MOST_LISTED = 2000;

export function startSolve() {
  const form = byId("solve-form"), load = loader("solve", show);
  form.onsubmit = event => {
    event.preventDefault();
    load("./", { input: byId("solve-board").value, scoring: byId("solve-scoring").value, top: MOST_LISTED });
  };
  byId("solve-scoring").onchange = () => form.requestSubmit();
  byId("solve-board").onkeydown = event => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  };
  form.requestSubmit();
}

function show(solution) {
  const { board, words } = solution;
  function pick(found) {
    drawBoard(byId("solve-drawing"), board, found?.path ?? []);
    byId("solve-moves").textContent = found
      ? `${found.word}: from [${found.path[0].join(", ")}] ${found.moves.join(" ")}`
      : "";
  }
  const choices = words.map((found, place) => html("label", {},
    html("input", { type: "radio", name: "word", checked: place === 0, onchange: () => pick(found) }),
    html("span", {}, found.word),
    html("small", {}, count(found.points))));
  byId("solve-words").replaceChildren(...choices);
  byId("solve-words").scrollTop = 0;
  const listed = words.length < solution.count ? ` The first ${count(words.length)} are listed.` : "";
  byId("solve-total").textContent = solution.count
    ? `${count(solution.count)} word${solution.count > 1 ? "s" : ""}, ${count(solution.score)} points.${listed}`
    : "There is no word on this board.";
  pick(words[0]);
}
