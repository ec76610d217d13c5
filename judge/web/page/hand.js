// Walking the board by hand, with the trie of the words following the path.

import { drawBoard } from "./board.js";
import { byId, classes } from "./dom.js";
import { drawTrie } from "./trie.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const BEGIN = "Choose a cell to start from: click it, or use the arrow keys and Enter.";

// `state` is as the address holds it: a path such as 00.01.11, and words such as cat.tea.
// `onMove` is given it after each move.
export function walkByHand({ board, input, expected }, problem, state, onMove) {
  const words = input.words ?? [input.word], path = [];
  const trie = new Map(words.flatMap(word => [...word].map((_, n) => [word.slice(0, n + 1), false])));
  for (const word of words) trie.set(word, true);
  const letters = cells => cells.map(([r, c]) => board[r][c]).join("");
  // The right answer says which words count. It is a yes or a no, or a list of words or of paths.
  const toFind = expected === true ? words : (expected || []).map(each => (Array.isArray(each) ? letters(each) : each));
  const found = new Set(state.found.split(".").filter(word => toFind.includes(word)));
  const isFinished = () => found.size === toFind.length;
  let cursor = null;

  function refusal([row, column]) {
    const [lastRow, lastColumn] = path.at(-1) ?? [row, column], gaps = [Math.abs(row - lastRow), Math.abs(column - lastColumn)];
    const prefix = letters([...path, [row, column]]);
    if (path.some(([r, c]) => r === row && c === column)) return "That cell is already on the path, so it is marked as visited.";
    if ((problem.has_diagonals ? Math.max(...gaps) : gaps[0] + gaps[1]) > 1) return "That cell is not a neighbour of the last one.";
    return trie.has(prefix) ? "" : `No word begins with "${prefix}", so the search does not go there. That is pruning.`;
  }

  function choose(cell) {
    if (String(cell) === String(path.at(-1))) return backtrack();
    const refused = refusal(cell);
    if (refused) return show(refused, cell);
    path.push(cell);
    const prefix = letters(path);
    if (toFind.includes(prefix)) found.add(prefix);
    show(`The path spells "${prefix}". ${remarkOn(prefix)}`);
  }

  function remarkOn(prefix) {
    if (found.has(prefix)) return isFinished() ? "That is a word, and you have found them all." : "That is a word.";
    return trie.get(prefix) ? `The rules of ${problem.title} do not count that word.` : "Some word begins like that, so go on.";
  }

  function progress() {
    const sought = `Look for: ${words.join(", ")}.`, theirs = [...found].join(", ");
    if (!toFind.length) return `${sought} There is nothing to find on this board, so see where each path ends.`;
    if (isFinished()) return `You have found every word that can be found: ${theirs}. Press "Start again" to clear them.`;
    return `${sought} A word may be missing from the board.${found.size ? ` You have found: ${theirs}.` : ""}`;
  }

  function startAgain() {
    path.length = 0;
    if (isFinished()) found.clear();
    show(BEGIN);
  }

  function backtrack() {
    const left = path.pop();
    show(left ? `You backtrack, and [${left.join(", ")}] is unmarked again.` : BEGIN);
  }

  function show(caption, refused = null) {
    drawBoard(byId("hand-drawing"), board, { path, focus: refused ?? cursor, isWrong: Boolean(refused) });
    drawTrie(byId("hand-trie"), trie, letters(path));
    Object.assign(byId("hand-caption"), { textContent: caption, className: classes({ wrong: refused }) });
    Object.assign(byId("hand-found"), { textContent: progress(), className: classes({ finished: found.size && isFinished() }) });
    onMove({ at: path.map(cell => cell.join("")).join("."), found: [...found].join(".") });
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
  byId("hand-clear").onclick = startAgain;
  show(BEGIN);
  for (const [r, c] of state.at.match(/\d\d/g) ?? []) if (board[r]?.[c]) choose([Number(r), Number(c)]);
}
