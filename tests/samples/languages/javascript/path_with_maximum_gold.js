import assert from "node:assert";
import {
    inspect as show,
} from "node:util";

function richest(g) {
    const dig = (r, c) => {
        const gold = g[r]?.[c];
        if (!gold) return 0;
        g[r][c] = 0;
        const more = Math.max(dig(r + 1, c), dig(r - 1, c), dig(r, c + 1), dig(r, c - 1));
        return more + (g[r][c] = gold);
    };
    return Math.max(...g.flatMap((row, r) => row.map((_, c) => dig(r, c))));
}

assert.equal(show(richest([[1, 2]])), "3");

export { richest as getMaximumGold };
