// Walking the board by hand, with the trie of the words following the path.

import { drawBoard } from "./board.js";
import { byId, classes } from "./dom.js";
import { drawTrie } from "./trie.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BEGIN = "Choose a cell to start from: click it, or use the arrow keys and Enter.";

// `state.path` is as the address holds it, such as 00.01.11. `onMove` is given it after each move.
export function walkByHand({ board, input }, hasDiagonals, state, onMove) {
  const words = input.words ?? [input.word], found = new Set(), path = [];
  const trie = new Map(words.flatMap(word => [...word].map((_, n) => [word.slice(0, n + 1), false])));
  for (const word of words) trie.set(word, true);
  const letters = cells => cells.map(([r, c]) => board[r][c]).join("");
  let cursor = null;

  function refusal([row, column]) {
    const [lastRow, lastColumn] = path.at(-1) ?? [row, column], gaps = [Math.abs(row - lastRow), Math.abs(column - lastColumn)];
    const prefix = letters([...path, [row, column]]);
    if (path.some(([r, c]) => r === row && c === column)) return "That cell is already on the path, so it is marked as visited.";
    if ((hasDiagonals ? Math.max(...gaps) : gaps[0] + gaps[1]) > 1) return "That cell is not a neighbour of the last one.";
    return trie.has(prefix) ? "" : `No word begins with "${prefix}", so the search does not go there. That is pruning.`;
  }

  function choose(cell) {
    if (String(cell) === String(path.at(-1))) return backtrack();
    const refused = refusal(cell);
    if (refused) return show(refused, cell);
    path.push(cell);
    const prefix = letters(path);
    if (trie.get(prefix)) found.add(prefix);
    show(`The path spells "${prefix}". ${trie.get(prefix) ? "That is a word." : "Some word begins like that, so go on."}`);
  }

  function backtrack() {
    const left = path.pop();
    show(left ? `You backtrack, and [${left.join(", ")}] is unmarked again.` : BEGIN);
  }

  function show(caption, refused = null) {
    drawBoard(byId("hand-drawing"), board, { path, focus: refused ?? cursor, isWrong: Boolean(refused) });
    drawTrie(byId("hand-trie"), trie, letters(path));
    Object.assign(byId("hand-caption"), { textContent: caption, className: classes({ wrong: refused }) });
    byId("hand-found").textContent = `Look for: ${words.join(", ")}. A word may be missing from the board.${found.size ? ` You have found: ${[...found].join(", ")}.` : ""}`;
    onMove(path.map(cell => cell.join("")).join("."));
  }

  byId("hand-drawing").onclick = ({ target }) => target.dataset.cell && choose(target.dataset.cell.split(",").map(Number));
  byId("hand-drawing").onkeydown = event => {
    const [down, right] = ARROWS[event.key] ?? [0, 0], [row, column] = cursor ?? [-down, -right];
    if (![...Object.keys(ARROWS), "Enter", " ", "Backspace"].includes(event.key)) return;
    event.preventDefault();
    cursor = board[row + down]?.[column + right] ? [row + down, column + right] : cursor;
    if (event.key === "Backspace") backtrack();
    else if (down || right) show(`You are looking at "${letters([cursor])}", at [${cursor.join(", ")}]. Enter steps on it.`);
    else choose(cursor);
  };
  byId("hand-back").onclick = backtrack;
  byId("hand-clear").onclick = () => { path.length = 0; show(BEGIN); };
  show(BEGIN);
  for (const [r, c] of state.match(/\d\d/g) ?? []) if (board[r]?.[c]) choose([Number(r), Number(c)]);
}
