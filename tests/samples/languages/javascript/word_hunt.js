function wordHunt(board, words) {
  const wanted = new Set(words), found = [];
  const prefixes = new Set(words.flatMap(word => [...word].map((_, n) => word.slice(0, n + 1))));
  const walk = (r, c, before, path) => {
    const letter = board[r]?.[c], text = before + letter;
    if (!letter || (!bug("no_prefix_pruning") && !prefixes.has(text))) return;
    path = [...path, [r, c]];
    if (text.length > 2 && wanted.delete(text)) found.push(path);
    board[r][c] = "";
    for (const dr of [-1, 0, 1]) for (const dc of [-1, 0, 1]) walk(r + dr, c + dc, text, path);
    board[r][c] = letter;
  };
  board.forEach((row, r) => row.forEach((_, c) => walk(r, c, "", [])));
  return found;
}
