// Playing a search that has been recorded. Nothing here searches.

import { drawBoard } from "./board.js";
import { classes, count, html, reveal, svg } from "./dom.js";
import { Timeline } from "./timeline.js";
import { drawTrie } from "./trie.js";

const SPEEDS = { Slow: 1, Normal: 3, Fast: 12, "Very fast": 100 }; // Events in a second.
const CAUSE = "line_at_fault";
const SHORTEST_TICK_MS = 40, MOST_FRAMES = 12;
const KEYS = "Space plays, the arrow keys step, Shift with an arrow goes to the next move, and J jumps to the fault.";
const ENDINGS = { right: "The answer is right", wrong: "The answer is wrong", stopped: "The search is too long to replay" };
const LEGEND = { on: "on the path", marked: "marked as visited", focus: "being looked at" };

const panel = (name, title, ...content) => html("section", { className: `panel ${name}` }, html("h2", {}, title), ...content);
const pairs = named => Object.entries(named).map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text)));

export class Player {
  // `beforeMove` may load another trace, and `onMove` is told of each new place.
  constructor(root, { beforeMove = async () => {}, onMove = () => {} } = {}) {
    Object.assign(this, { root, beforeMove, onMove, timer: null });
    const button = (id, text, action, className = "") => html("button", { id: `walk-${id}`, type: "button", className, onclick: () => this.act(action) }, text);
    const speeds = Object.entries(SPEEDS).map(([name, value]) => html("option", { value, selected: name === "Normal" }, name));
    this.parts = {
      play: button("play", "Play", () => this.toggle(), "main"),
      back: button("back", "Back", () => this.stopAt(this.place - 1)),
      step: button("step", "Step", () => this.stopAt(this.place + 1)),
      end: button("end", "End", () => this.stopAt(Infinity)),
      jump: button("jump", "Jump to where it goes wrong", () => this.jump(), "alarm"),
      speed: html("select", { id: "walk-speed", ariaLabel: "Speed", onchange: () => this.timer && this.play() }, ...speeds),
      slider: html("input", { id: "walk-place", type: "range", min: 0, ariaLabel: "Place in the search", oninput: event => this.stopAt(event.target.valueAsNumber) }),
      counter: html("output", { id: "walk-count", ariaLive: "off" }),
      caption: html("p", { id: "walk-caption", ariaLive: "polite" }),
      board: svg("svg", { id: "walk-drawing", class: "board", role: "img" }),
      given: html("dl", { className: "values" }),
      verdict: html("div", { id: "walk-verdict" }),
      source: html("div", { id: "walk-code", className: "source", tabIndex: 0, role: "region", ariaLabel: "The code" }),
      stack: html("ol", { id: "walk-stack", className: "stack" }),
      trie: html("div", { id: "walk-trie", className: "scroller", tabIndex: 0, role: "region", ariaLabel: "The trie" }),
    };
    this.layOut();
    addEventListener("keydown", event => this.onKey(event));
  }

  layOut() {
    const { play, back, step, end, jump, speed, slider, counter, caption, board, given, verdict, source, stack, trie } = this.parts;
    const legend = Object.entries(LEGEND).map(([look, text]) => html("span", {}, html("i", { className: look }), text));
    this.picture = html("div", { className: "picture" }, board, html("p", { className: "legend" }, ...legend));
    this.triePanel = html("div", { className: "tree" }, trie, html("p", { className: "legend" }, "A thick ring ends a word. Pruned nodes fade."));
    const controls = html("div", { className: "transport" }, play, back, step, end, html("div", { className: "scrubber" }, slider, counter, speed), jump);
    this.root.classList.add("player");
    this.preface = html("p", { className: "panel preface", hidden: true });
    this.comparison = html("p", { id: "walk-comparison", className: "panel comparison", hidden: true });
    this.root.append(
      html("div", { className: "column" }, this.preface, this.comparison, html("section", { className: "panel stage" }, given, this.picture, this.triePanel, caption, controls), verdict),
      html("div", { className: "column" }, panel("code", "Code", source), panel("calls", "Call stack", stack), html("p", { className: "help keys" }, KEYS)),
    );
  }

  load(trace, place = 0) {
    const { slider, source, given, jump, verdict } = this.parts;
    this.pause();
    Object.assign(this, { trace, timeline: new Timeline(trace.events) });
    slider.max = trace.events.length;
    source.replaceChildren(...trace.source.map((line, index) => {
      const row = html("div", {}, ...line.map(([className, text]) => html("span", { className }, text)));
      row.dataset.number = trace.notebook_lines?.[index]?.join(":") ?? index + 1;
      return row;
    }));
    given.replaceChildren(...pairs(trace.given));
    this.picture.hidden = !trace.board.length;
    this.triePanel.lastChild.hidden = !trace.events.some(event => Object.values(event.trie ?? {}).some(isWord => isWord !== false));
    this.triePanel.hidden = !trace.events.some(event => event.trie);
    Object.assign(this.preface, { textContent: trace.preface, hidden: !trace.preface });
    Object.assign(this.comparison, { textContent: trace.comparison, hidden: !trace.comparison });
    jump.hidden = !trace.findings.length;
    jump.textContent = trace.findings[0]?.id === CAUSE ? "Jump to where it goes wrong" : "Jump to the symptom";
    const causes = [...trace.blamed.map(({ why }) => html("p", { className: "blamed" }, why)), ...[trace.evidence, trace.reason?.why].filter(Boolean).map(text => html("p", {}, text))];
    const said = [trace.is_right ? "" : trace.outcome, ...trace.notes].filter(Boolean);
    const ending = trace.was_stopped ? "stopped" : trace.is_right ? "right" : "wrong";
    verdict.className = `panel answer ${ending}`;
    verdict.replaceChildren(html("h2", {}, ENDINGS[ending]),
      html("dl", { className: "values" }, ...pairs(trace.answers)), ...said.map(text => html("p", {}, text)), ...this.thePath(), ...causes);
    this.goTo(place);
  }

  // The one that the sentences call "the path shown".
  thePath() {
    const { path, board } = this.trace;
    if (!path || !board.length) return [];
    const drawing = svg("svg", { id: "walk-path", class: "board", role: "img" });
    drawBoard(drawing, board, { path: path.cells });
    return [html("figure", {}, drawing, html("figcaption", {}, `The path shown: ${path.caption}`))];
  }

  get place() { return this.timeline.place; }

  async act(action) {
    await this.beforeMove();
    if (this.trace) action();
  }

  onKey(event) {
    const { key, target, shiftKey } = event;
    const isTyping = target.matches("input:not([type=range]), textarea, select");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !this.root.offsetParent) return;
    const along = way => () => this.stopAt(shiftKey ? this.nextMove(way) : this.place + way);
    const action = {
      ArrowRight: along(1), ArrowLeft: along(-1), Home: () => this.stopAt(0), End: () => this.stopAt(Infinity), j: () => this.jump(),
      " ": !target.matches("button, summary") && (() => this.toggle()),
    }[key];
    if (!action) return;
    event.preventDefault();
    this.act(action);
  }

  nextMove(way) {
    const { events } = this.trace, isAMove = event => (this.trace.board.length ? event.path : event.call || "node" in event);
    let place = this.place + way;
    while (place > 0 && place < events.length && !isAMove(events[place - 1])) place += way;
    return place;
  }

  toggle() {
    if (this.timer) return this.pause();
    if (this.place === this.trace.events.length) this.goTo(0);
    this.play();
  }

  // It pauses by itself where the search goes wrong.
  play() {
    const perSecond = Number(this.parts.speed.value), tickMs = Math.max(1000 / perSecond, SHORTEST_TICK_MS);
    const fault = this.trace.findings[0]?.event + 1, stop = fault > this.place ? fault : this.trace.events.length;
    clearInterval(this.timer);
    this.parts.play.textContent = "Pause";
    this.parts.caption.ariaLive = "off";
    this.timer = setInterval(() => {
      this.goTo(Math.min(this.place + Math.round(perSecond * tickMs / 1000), stop));
      if (this.place === stop) this.pause();
    }, tickMs);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    this.parts.play.textContent = "Play";
    this.parts.caption.ariaLive = "polite";
  }

  jump() {
    if (this.trace.findings.length) this.stopAt(this.trace.findings[0].event + 1);
  }

  stopAt(place) {
    this.pause();
    this.goTo(place);
  }

  goTo(target) {
    const { trace, timeline, parts } = this;
    timeline.goTo(Math.max(target, 0));
    const { event, path, marks, board, place } = timeline, finding = trace.findings.find(each => each.event === place - 1), isCause = finding?.id === CAUSE;
    if (trace.board.length) drawBoard(parts.board, trace.board, { path, marks, written: board, focus: event?.cell, isWrong: isCause });
    if (!this.triePanel.hidden) drawTrie(parts.trie, timeline.trie, timeline.node);
    parts.slider.value = place;
    parts.counter.value = `${count(place)} of ${count(trace.events.length)}`;
    parts.caption.className = classes({ wrong: isCause, symptom: finding && !isCause });
    parts.caption.replaceChildren(...finding ? [html("b", {}, isCause ? finding.text : `Symptom: ${finding.text}`), " "] : [], this.caption());
    this.showTheCode(finding && !isCause);
    this.onMove(place);
  }

  // It follows the word "line".
  numberOf(line) {
    const [cell, lineInCell] = this.trace.notebook_lines?.[line - 1] ?? [];
    return cell ? `${lineInCell} of cell ${cell}` : line;
  }

  caption() {
    const { event, place } = this.timeline, { events, truncated, answers } = this.trace;
    if (!event) return "Press Play, or Step through the search one event at a time.";
    const ending = truncated ? " The trace is cut here." : ` Done. The result is ${answers.got}.`;
    return `Line ${this.numberOf(event.line)}: ${event.text}${place === events.length ? ending : ""}`;
  }

  // Only a line that the judge blames is red.
  showTheCode(isAtASymptom) {
    const blamed = new Set(this.trace.blamed.map(each => each.line));
    const { source, stack } = this.parts, frames = this.timeline.stack, lines = [...source.children];
    const waiting = new Set(frames.slice(0, -1).map(frame => frame.line)), current = frames.at(-1)?.line;
    lines.forEach((line, index) => {
      line.className = classes({ current: index + 1 === current, wrong: blamed.has(index + 1), symptom: isAtASymptom && index + 1 === current, waiting: waiting.has(index + 1) });
    });
    reveal(source, lines[current - 1]);
    const shown = frames.slice(-MOST_FRAMES).reverse().map((frame, depth) => html("li", {},
      html("code", {}, frame.call), html("small", {}, `line ${this.numberOf(frame.line)}`),
      ...depth ? [] : [html("dl", { className: "values" }, ...pairs(Object.fromEntries(frame.variables)))]));
    const more = frames.length > MOST_FRAMES ? `${frames.length - MOST_FRAMES} more calls are below these.` : frames.length ? "" : "No call has begun.";
    stack.replaceChildren(...shown, ...more ? [html("li", { className: "help" }, more)] : []);
  }
}
