// Uses the global Queue of datastructures-js, and lodash.
var solve = function(board) {
    const R = board.length, C = board[0].length, queue = new Queue();
    const reach = (r, c) => {
        if (_.inRange(r, R) && _.inRange(c, C) && board[r][c] === 'O') { board[r][c] = 'S'; queue.enqueue([r, c]); }
    };
    _.times(R, r => { reach(r, 0); reach(r, C - 1); });
    _.times(C, c => { reach(0, c); reach(R - 1, c); });
    while (!queue.isEmpty()) {
        const [r, c] = queue.dequeue();
        reach(r+1, c); reach(r-1, c); reach(r, c+1); reach(r, c-1);
    }
    for (const row of board) row.forEach((v, c) => { row[c] = v === 'S' ? 'O' : 'X'; });
};
