// Drawing a trie from left to right. It is never made smaller: a large one scrolls in its box.

import { classes, reveal, svg } from "./dom.js";

const ACROSS = 31, DOWN = 29, RADIUS = 12;

// `nodes` maps each prefix to true if a word ends there, false if none does, or null once it is pruned.
export function drawTrie(box, nodes, prefix) {
  const children = new Map([["", []]]), circles = [], edges = [];
  for (const text of [...nodes.keys()].filter(Boolean).sort()) {
    children.set(text, []);
    children.get(text.slice(0, -1))?.push(text);
  }
  let leaves = 0, deepest = 0;

  function place(text, parentY) {
    const x = text.length * ACROSS, y = leaves * DOWN, isOn = prefix?.startsWith(text);
    const look = classes({ word: nodes.get(text), on: isOn, here: text === prefix, cut: nodes.get(text) === null });
    const bend = Math.max(parentY, y - 10);
    if (text) edges.push(svg("path", { class: look, d: `M${x - ACROSS} ${parentY}V${bend}Q${x - ACROSS} ${y} ${x - ACROSS + 10} ${y}H${x}` }));
    const circle = svg("circle", { cx: x, cy: y, r: text ? RADIUS : RADIUS / 2 });
    circles.push(svg("g", { class: look }, circle, svg("text", { x, y }, text.slice(-1))));
    deepest = Math.max(deepest, text.length);
    for (const child of children.get(text)) place(child, y);
    if (!children.get(text).length) leaves++;
  }

  place("", 0);
  const [width, height] = [deepest * ACROSS + 26, leaves * DOWN + 4];
  const drawing = svg("svg", { class: "trie", role: "img", width, height, viewBox: `-10 -16 ${width} ${height}` });
  drawing.ariaLabel = `The trie, at ${prefix || "its root"}`;
  drawing.append(...edges.sort((a, b) => a.classList.contains("on") - b.classList.contains("on")), ...circles);
  box.replaceChildren(drawing);
  reveal(box, drawing.querySelector("g.here"));
}
