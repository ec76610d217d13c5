// Drawing a board: its row and column numbers, a path, its marks, and the cell that is being looked at.

import { classes, svg } from "./dom.js";

const TILE = 100, MARGIN = 34, LARGEST_TILE_PX = 76;

export function drawBoard(drawing, rows, { path = [], marks = path, written = [], focus = null, isWrong = false }) {
  const places = new Map(), marked = new Set(marks.map(String));
  path.forEach((cell, place) => places.set(String(cell), [...places.get(String(cell)) ?? [], place + 1]));
  const values = new Map(written.map(([r, c, value]) => [String([r, c]), value]));
  const tiles = [], labels = [], [height, width] = [rows.length, rows[0].length];
  rows.forEach((row, r) => row.forEach((value, c) => {
    const x = c * TILE, y = r * TILE, key = String([r, c]), order = places.get(key), text = String(value);
    if (!text) return;
    const look = classes({ marked: marked.has(key), on: order, head: order?.at(-1) === path.length, twice: order?.length > 1 });
    tiles.push(svg("rect", { x: x + 5, y: y + 5, width: 90, height: 90, rx: 14, class: look, "data-cell": key }));
    labels.push(svg("text", { x: x + 50, y: y + 52, class: look, "font-size": Math.min(44, 120 / text.length) }, text));
    if (order) labels.push(svg("text", { x: x + 14, y: y + 22, class: `order ${look}` }, order.slice(-2).join(",")));
    if (values.has(key)) labels.push(svg("text", { x: x + 86, y: y + 80, class: `written ${look}` }, String(values.get(key)).slice(0, 4)));
  }));
  for (let r = 0; r < height; r++) labels.push(svg("text", { x: -16, y: r * TILE + 50, class: "index" }, r));
  for (let c = 0; c < width; c++) labels.push(svg("text", { x: c * TILE + 50, y: -14, class: "index" }, c));
  const points = path.map(([r, c]) => [c * TILE + 50, r * TILE + 50]).join(" ");
  const ring = focus ? [svg("rect", { ...ringAround(focus, height, width), rx: 16, class: classes({ focus: true, wrong: isWrong }) })] : [];
  const [wide, high] = [width, height].map(side => side * TILE + MARGIN + 22);
  drawing.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${wide} ${high}`);
  drawing.style.maxWidth = `${wide * LARGEST_TILE_PX / TILE}px`;
  drawing.ariaLabel = `The board, with the path ${path.map(([r, c]) => rows[r]?.[c]).join(" ") || "not begun"}`;
  drawing.replaceChildren(...tiles, svg("polyline", { points }), ...ring, ...labels);
}

// A cell that is off the board is a thin strip along its edge.
function ringAround([row, column], height, width) {
  const span = (index, side) => (index < 0 ? [-30, 28] : index >= side ? [side * TILE + 2, 16] : [index * TILE + 1, 98]);
  const [[y, high], [x, wide]] = [span(row, height), span(column, width)];
  return { x, y, width: wide, height: high };
}
