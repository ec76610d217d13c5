namespace Katas {
    export class Solution {
        uniquePathsIII(g: number[][]): number {
            const walk = (r: number, c: number, left: number): number => {
                const was = g[r]?.[c] ?? -1;
                if (was < 0 || was === 2) return Number(was === 2 && left === 1);
                g[r][c] = -1;
                const ways = [-1, 1].reduce((n, d) => n + walk(r + d, c, left - 1) + walk(r, c + d, left - 1), 0);
                g[r][c] = was;
                return ways;
            };
            const flat = g.flat(), start = flat.indexOf(1);
            return walk(Math.floor(start / g[0].length), start % g[0].length, flat.filter(v => v >= 0).length);
        }
    }
}
