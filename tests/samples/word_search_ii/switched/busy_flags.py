class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        cell = {(r, c): ch for r, line in enumerate(board) for c, ch in enumerate(line)}
        if bug("wraps_around"):
            cell = {(r, c): board[r][c] for r in range(-len(board), len(board)) for c in range(-len(board[0]), len(board[0]))}
        tree, res, busy, tried = {}, [], {}, {}
        for w in words:
            n = reduce(lambda n, ch: n.setdefault(ch, {}), w[:-1], tree)
            if bug("insert_wipes_the_branch") or w[-1] not in n:
                n[w[-1]] = {}
            n[w[-1]][True] = w

        def explore(options, parent, before):
            for at in options:
                ch = cell.get(at)
                if ch not in parent or busy.get(at):
                    continue
                n = parent[ch]
                if bug("cached_without_path") and (at, id(n)) in tried:
                    continue
                tried[at, id(n)] = n
                if True in n:
                    res.append(n[True] if bug("mark_not_cleared") else n.pop(True))
                    if bug("stops_at_first_word"):
                        n.clear()
                r, c = at
                around = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
                if bug("only_last_cell_barred"):
                    around = [p for p in around if p != before]
                elif not bug("cell_reused"):
                    busy[at] = True
                if bug("only_right_and_down"):
                    around = around[:2]
                explore(around, n, at)
                busy[at] = bug("cell_not_given_back")
                if not n:
                    del parent[ch]
                if before and bug("first_neighbour_only"):
                    return

        explore([at for at in reversed(cell) if min(at) >= 0], tree, None)
        return [w[::-1] for w in res] if bug("spelled_backwards") else res
