// Stepping through a search that the server has recorded. Nothing here searches.

import { drawBoard } from "./board.js";
import { byId, count } from "./dom.js";
import { drawTrie } from "./trie.js";

const SLOWEST_MS = 450, QUICKEST_MS = 40, WHOLE_PLAY_MS = 40_000;

let trace, place = 0, timer = null;

export function startPlayer() {
  const moves = { back: () => place - 1, step: () => place + 1, end: () => Infinity };
  for (const [name, target] of Object.entries(moves)) {
    byId(`walk-${name}`).onclick = () => { pause(); goTo(target()); };
  }
  byId("walk-place").oninput = event => { pause(); goTo(event.target.valueAsNumber); };
  byId("walk-play").onclick = () => (timer ? pause() : play());
}

export function loadTrace(recorded) {
  pause();
  trace = recorded;
  byId("walk-place").max = trace.events.length;
  byId("walk-code").textContent = trace.code;
  goTo(0);
}

export function pause() {
  clearInterval(timer);
  timer = null;
  byId("walk-play").textContent = "Play";
  byId("walk-caption").ariaLive = "polite";
}

// A long search is played faster, and if need be several events at a time.
function play() {
  const last = trace.events.length, each = Math.min(WHOLE_PLAY_MS / last, SLOWEST_MS);
  if (place === last) goTo(0);
  byId("walk-play").textContent = "Pause";
  byId("walk-caption").ariaLive = "off";
  timer = setInterval(() => {
    goTo(place + Math.ceil(QUICKEST_MS / each));
    if (place === last) pause();
  }, Math.max(each, QUICKEST_MS));
}

function goTo(target) {
  place = Math.max(0, Math.min(target, trace.events.length));
  const state = replay(trace.events.slice(0, place));
  const prefix = state.path.map(([r, c]) => trace.board[r][c]).join("");
  drawBoard(byId("walk-drawing"), trace.board, state.path, cell => state.marked.has(String(cell)));
  drawTrie(byId("walk-trie"), trace.words, { ...state, prefix });
  byId("walk-place").value = place;
  byId("walk-count").textContent = `${count(state.steps)} of ${count(trace.steps)}`;
  byId("walk-caption").textContent = caption(prefix);
  byId("walk-found").textContent = state.found.length ? `Found ${listed(state.found)}` : "";
}

function replay(events) {
  const state = { steps: 0, path: [], found: [], marked: new Set(), cleared: new Set(), cut: new Set() };
  for (const { kind, cell, marked, found = [], cleared = [], cut = [] } of events) {
    if (kind === "step") state.steps++, state.path.push(cell);
    else state.path.pop();
    state.marked[marked ? "add" : "delete"](String(cell));
    state.found.push(...found);
    for (const word of cleared) state.cleared.add(word);
    for (const prefix of cut) state.cut.add(prefix);
  }
  return state;
}

function listed(words) {
  return `${count(words.length)}: ${words.slice(0, 30).join(", ")}${words.length > 30 ? ", ..." : "."}`;
}

function caption(prefix) {
  if (place === trace.events.length) return ending();
  if (place === 0) return "Press Step or Play. The arrow keys move the slider.";
  const { kind, cell, marked, found, cut } = trace.events[place - 1];
  const where = `${trace.board[cell[0]][cell[1]].toUpperCase()} at [${cell.join(", ")}]`;
  if (kind === "step") {
    const word = found || (trace.answer === true && prefix === trace.words[0]) ? " That is a word." : "";
    return `Step on ${where}${marked ? " and mark it" : ""}. The path reads ${prefix.toUpperCase()}.${word}`;
  }
  const spent = cut ? ` Cut ${cut[0].toUpperCase()} from the trie.` : "";
  return `Step back from ${where}.${marked ? " It stays marked." : ""}${spent}`;
}

function ending() {
  const { answer, crash } = trace;
  if (crash) return `With these switches the code crashes here, with a ${crash}.`;
  if (!Array.isArray(answer)) return `Done. It returns ${answer ? "True" : "False"}.`;
  return answer.length ? `Done. It returns ${listed(answer)}` : "Done. It returns no word.";
}
