"""How Surrounded Regions' mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom, Trace, Why
from judge.kit.grids import cells, letters, neighbours


def why(case: Case, expected: list[list[str]], got: list[list[str]]) -> Why | None:
    board, shape = case["board"], (len(expected), len(expected[0]))
    if list(map(len, got)) != list(map(len, expected)):
        return None
    row, column = next((r, c) for r, c in cells(*shape) if got[r][c] != expected[r][c])
    if got[row][column] not in ("X", "O"):
        return Why("A temporary mark has been left on the board.")
    if board[row][column] == "X":
        return Why('That cell was an "X" to begin with, and an "X" never changes.')
    paths, seen = [[(row, column)]], {(row, column)}
    for path in paths:
        around = neighbours(path[-1], *shape)
        if len(around) < 4:
            return Why(
                "That cell is joined to the edge, so it is not surrounded.",
                Trace("to the edge", path),
            )
        onward = [(r, c) for r, c in around if board[r][c] == "O" and (r, c) not in seen]
        seen.update(onward)
        paths += ([*path, cell] for cell in onward)
    return Why('No path of "O" leads from that cell to the edge, so it is surrounded.')


SYMPTOMS: dict[str, Symptom] = {
    "search_from_every_cell": Slowdown(
        miniature={"board": letters("XXXXXXXX/" + "XOOOOOOX/" * 6 + "XXXXXXXX")},
        growth="One large region takes over four times as long as many small ones.",
    ),
}
