// Walk the board: choosing a problem, a solution and an input, for the player or for walking by hand.

import { remember } from "./address.js";
import { byId, html } from "./dom.js";
import { walkByHand } from "./hand.js";
import { Player } from "./player.js";
import { loader } from "./server.js";

const BY_HAND = "by_hand", REFERENCE = "reference", TYPING_MS = 500, BEGINNING = { at: "" };
const [problemBox, solutionBox, exampleBox] = ["problem", "solution", "example"].map(name => byId(`walk-${name}`));
const fields = () => [...byId("walk-fields").querySelectorAll("textarea")];
const typed = () => Object.fromEntries(fields().map(field => [field.name, field.value]));
const problem = () => problems[problemBox.selectedIndex];
const solution = () => problem().solutions.find(each => each.id === solutionBox.value);
const choice = () => ({ problem: problem().slug, solution: solutionBox.value, ...typed() });
const examples = () => [...solution()?.examples ?? [], ...problem().examples];
const isTyped = example => JSON.stringify(example.input) === JSON.stringify(typed());

let problems, wanted, asked, loading, typingTimer, start = BEGINNING;
let isInputChosen = false; // By the learner, and not by the page.
const player = new Player(byId("walk-player"), {
  beforeMove: () => load(),
  onMove: at => remember("walk", { ...asked, at }, !player.timer && at === 0),
});
const fetchTrace = loader("walk", trace => {
  if (asked.solution === BY_HAND) walkByHand(trace, problem(), { found: "", ...start }, state => remember("walk", { ...asked, ...state }));
  else player.load(trace, Number(start.at) || 0);
  start = BEGINNING;
});
const fetchProblems = loader("walk", answer => {
  problems = answer;
  problemBox.replaceChildren(...problems.map(each => html("option", { value: each.slug }, each.title)));
  showWalk(wanted);
});

export const pauseWalk = () => player.pause();

export function showWalk(state) {
  wanted = state;
  if (!problems) return fetchProblems("searches");
  problemBox.selectedIndex = Math.max(problems.findIndex(each => each.slug === state.get("problem")), 0);
  listSolutions(state.get("solution"));
  fill({ ...examples()[0].input, ...Object.fromEntries(state) });
  isInputChosen = ![examples()[0], problem().examples[0]].some(isTyped);
  asked = null;
  start = { at: state.get("at") ?? "", ...state.has("found") && { found: state.get("found") } };
  load();
}

function listSolutions(chosen) {
  const { solutions, keys, can_be_walked } = problem();
  const options = [...solutions.slice(0, 1), ...can_be_walked ? [{ id: BY_HAND, title: "Walk it by hand" }] : [], ...solutions.slice(1)];
  solutionBox.replaceChildren(...options.map(({ id, title }) => html("option", { value: id, selected: id === chosen }, title)));
  byId("walk-fields").replaceChildren(...keys.map(name => html("label", { className: "wide" }, name,
    html("textarea", { id: `walk-${name}`, name, rows: 1, spellcheck: false, autocapitalize: "none" }))));
}

function fill(input) {
  for (const field of fields()) field.value = input[field.name];
}

// What has been typed is loaded before the player moves. Nothing is asked for twice.
function load() {
  clearTimeout(typingTimer);
  if (JSON.stringify(choice()) === JSON.stringify(asked)) return loading;
  asked = choice();
  const isByHand = asked.solution === BY_HAND, same = examples().findIndex(isTyped);
  const own = same < 0 ? [html("option", { selected: true, disabled: true }, "Your own input")] : [];
  exampleBox.replaceChildren(...examples().map(({ title }, place) => html("option", { selected: place === same }, title)), ...own);
  byId("walk-about").textContent = isByHand ? problem().task : solution().about;
  [byId("walk-player").hidden, byId("walk-hand").hidden] = [isByHand, !isByHand];
  player.pause();
  remember("walk", { ...asked, ...start });
  return loading = fetchTrace(`searches/${asked.problem}`, { ...typed(), solution: isByHand ? REFERENCE : asked.solution });
}

problemBox.onchange = () => {
  isInputChosen = false;
  listSolutions(REFERENCE);
  fill(examples()[0].input);
  load();
};
// A mistake is shown on an input that exposes it, unless the learner has chosen one.
solutionBox.onchange = () => {
  if (solution()?.examples.length && !isInputChosen) fill(examples()[0].input);
  load();
};
exampleBox.onchange = () => {
  fill(examples()[exampleBox.selectedIndex].input);
  load();
};
byId("walk-form").oninput = ({ target }) => {
  isInputChosen = true;
  if (target === exampleBox) return;
  clearTimeout(typingTimer);
  typingTimer = setTimeout(load, TYPING_MS);
};
byId("walk-fields").onkeydown = event => {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  load();
};
