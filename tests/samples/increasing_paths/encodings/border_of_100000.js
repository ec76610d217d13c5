// (sentinel can occur): pads with 100000 and never steps onto that value. Wrong on the arguments (in Python notation): [[99999, 100000]] . The answer is 3.
var countPaths = function(grid) {
    const EDGE = 100000, MOD = 1e9 + 7, W = grid[0].length + 2, cells = [];
    const a = new Int32Array((grid.length + 2) * W).fill(EDGE), ways = new Float64Array(a.length).fill(1);
    grid.forEach((row, r) => row.forEach((v, c) => { a[(r+1) * W + c + 1] = v; cells.push((r+1) * W + c + 1); }));
    cells.sort((i, j) => a[j] - a[i]);
    let total = 0;
    for (const i of cells) {
        for (const j of [i-1, i+1, i-W, i+W]) if (a[j] !== EDGE && a[j] > a[i]) ways[i] = (ways[i] + ways[j]) % MOD;
        total = (total + ways[i]) % MOD;
    }
    return total;
};
