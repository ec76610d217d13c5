// Drawing the trie of some words, from left to right.

import { svg } from "./dom.js";

const GAP = 38, RADIUS = 14, LEAST_COLUMNS = 7;

export function drawTrie(drawing, words, { prefix, cleared, cut }) {
  const prefixes = new Set(words.flatMap(word => [...word].map((_, n) => word.slice(0, n + 1))));
  const nodes = [], edges = [];
  let leaves = 0;

  function place(text, parentRow) {
    const row = leaves, x = text.length * GAP, y = row * GAP;
    const look = [
      words.includes(text) && !cleared.has(text) && "word",
      prefix.startsWith(text) && "on",
      cut.has(text) && "cut",
    ].filter(Boolean).join(" ");
    if (text) edges.push(svg("g", { class: look }, svg("line", { x1: x - GAP, y1: parentRow * GAP, x2: x - RADIUS, y2: y })));
    const circle = svg("circle", { cx: x, cy: y, r: text ? RADIUS : RADIUS / 2 });
    nodes.push(svg("g", { class: look }, circle, svg("text", { x, y }, text.slice(-1).toUpperCase())));
    const children = [...prefixes].filter(each => each.slice(0, -1) === text);
    for (const child of children) place(child, row);
    if (!children.length) leaves++;
  }

  place("", 0);
  const columns = Math.max(LEAST_COLUMNS, ...words.map(word => word.length + 1));
  drawing.setAttribute("viewBox", `${-GAP / 2} ${-GAP / 2} ${columns * GAP} ${leaves * GAP}`);
  drawing.ariaLabel = `The trie, at ${prefix || "its root"}, with ${cut.size} nodes cut`;
  drawing.replaceChildren(...edges, ...nodes);
}
