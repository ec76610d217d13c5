// Drawing a board with a path on it.

import { svg } from "./dom.js";

const TILE = 100;

export function drawBoard(drawing, rows, path, isMarked) {
  const onPath = new Map(path.map((cell, place) => [String(cell), place + 1]));
  const tiles = [], labels = [];
  rows.forEach((row, r) => row.forEach((letters, c) => {
    if (!letters) return;
    const x = c * TILE, y = r * TILE, order = onPath.get(String([r, c]));
    const marked = isMarked ? isMarked([r, c]) : order;
    const look = [marked && (order ? "marked" : "stuck"), order === path.length && "head"];
    tiles.push(svg("rect", { x: x + 5, y: y + 5, width: 90, height: 90, rx: 12, class: look.filter(Boolean).join(" ") }));
    labels.push(svg("text", { x: x + 50, y: y + 52, "font-size": Math.min(46, 130 / letters.length) }, letters.toUpperCase()));
    if (order) labels.push(svg("text", { x: x + 13, y: y + 22, class: "order" }, order));
  }));
  const points = path.map(([r, c]) => [c * TILE + 50, r * TILE + 50]).join(" ");
  drawing.setAttribute("viewBox", `0 0 ${rows[0].length * TILE} ${rows.length * TILE}`);
  drawing.ariaLabel = `The board, with the path ${path.map(([r, c]) => rows[r][c]).join(" ") || "not begun"}`;
  drawing.replaceChildren(...tiles, svg("polyline", { points }), ...labels);
}
