enum Cell { Empty = 0 }

export default function getMaximumGold(g: number[][]): number {
    const dig = (r: number, c: number): number => {
        const gold = g[r]?.[c] ?? Cell.Empty;
        if (gold === Cell.Empty) return 0;
        g[r][c] = Cell.Empty;
        const more = Math.max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1));
        return more + (g[r][c] = gold);
    };
    return Math.max(...g.flatMap((row, r) => row.map((_, c) => dig(r, c))));
}
