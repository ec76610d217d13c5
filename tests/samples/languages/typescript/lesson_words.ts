interface Trie {
  children: Map<string, Trie>;
  word?: string;
}

export const findWords = (lines: readonly string[], words: readonly string[]): string[] => {
  const grid = lines.map((line) => line.split("")), root: Trie = { children: new Map() }, found: string[] = [];
  for (const word of words) {
    let at = root;
    for (const letter of word) {
      if (!at.children.has(letter)) at.children.set(letter, { children: new Map() });
      at = at.children.get(letter)!;
    }
    at.word = word;
  }
  function visit(r: number, c: number, up: Trie): void {
    const letter = grid[r]?.[c], at = up.children.get(letter);
    if (!at) return;
    if (at.word) found.push(at.word);
    at.word = undefined;
    grid[r][c] = "#";
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) visit(r + dr, c + dc, at);
    grid[r][c] = letter;
    if (at.children.size === 0) up.children.delete(letter);
  }
  grid.forEach((row, r) => row.forEach((_, c) => visit(r, c, root)));
  return found;
};

console.log(findWords(["cats", "orea"], ["cat"]));
