var solveNQueens = function (n) {
  let placings = [[]];
  for (let r = 0; r < n; r++)
    placings = placings.flatMap((queens) =>
      [...Array(n).keys()]
        .filter((c) => queens.every((col, row) => col !== c && Math.abs(col - c) !== r - row))
        .map((c) => [...queens, c]),
    );
  return placings.map((queens) => queens.map((c) => "Q".padStart(c + 1, ".").padEnd(n, ".")));
};
