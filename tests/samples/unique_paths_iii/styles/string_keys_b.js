/**
 * @param {number[][]} grid
 * @return {number}
 */
var uniquePathsIII = function (grid) {
    const open = grid.flat().filter((v) => v !== -1).length;
    const startRow = grid.findIndex((row) => row.includes(1));
    const startCol = grid[startRow].indexOf(1);
    const visited = new Set();

    function count(r, c) {
        if (grid[r] === undefined || grid[r][c] === undefined) return 0;
        const key = `${r},${c}`;
        if (grid[r][c] === -1 || visited.has(key)) return 0;
        if (grid[r][c] === 2) return visited.size === open - 1 ? 1 : 0;
        visited.add(key);
        let total = 0;
        for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
            total += count(r + dr, c + dc);
        }
        visited.delete(key);
        return total;
    }

    return count(startRow, startCol);
};

console.log(uniquePathsIII([[1, 0, 0], [0, 0, 0], [0, 0, 2]]));
