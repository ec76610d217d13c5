// Solve: a board's words, and the path of the one that is picked.

import { remember } from "./address.js";
import { drawBoard } from "./board.js";
import { byId, count, html } from "./dom.js";
import { loader } from "./server.js";

const MOST_LISTED = 2000;
const [form, boardBox, scoringBox] = ["form", "board", "scoring"].map(name => byId(`solve-${name}`));
const load = loader("solve", show);
let asked, wantedWord;

export function showSolve(state) {
  boardBox.value = state.get("board") ?? boardBox.value;
  scoringBox.value = state.get("scoring") === "boggle" ? "boggle" : "wordhunt";
  wantedWord = state.get("word");
  form.requestSubmit();
}

form.onsubmit = event => {
  event.preventDefault();
  asked = { board: boardBox.value, scoring: scoringBox.value };
  load("./", { input: asked.board, scoring: asked.scoring, top: MOST_LISTED });
};
scoringBox.onchange = () => form.requestSubmit();
boardBox.onkeydown = event => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  form.requestSubmit();
};

function show(solution) {
  const { words } = solution, board = solution.board.map(row => row.map(tile => tile.toUpperCase()));
  const first = words.find(each => each.word === wantedWord) ?? words[0];
  wantedWord = null;
  function pick(found) {
    drawBoard(byId("solve-drawing"), board, { path: found?.path });
    remember("solve", { ...asked, word: found?.word ?? "" });
    byId("solve-moves").textContent = found
      ? `${found.word}: from [${found.path[0].join(", ")}] ${found.moves.join(" ")}`
      : "";
  }
  const choices = words.map(found => html("label", {},
    html("input", { type: "radio", name: "word", checked: found === first, onchange: () => pick(found) }),
    html("span", {}, found.word),
    html("small", {}, count(found.points))));
  byId("solve-words").replaceChildren(...choices);
  byId("solve-words").scrollTop = 0;
  const listed = words.length < solution.count ? ` The first ${count(words.length)} are listed.` : "";
  byId("solve-total").textContent = solution.count
    ? `${count(solution.count)} word${solution.count > 1 ? "s" : ""}, ${count(solution.score)} points.${listed}`
    : "There is no word on this board.";
  pick(first);
}
