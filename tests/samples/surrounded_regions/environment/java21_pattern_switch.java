// Java 21: a sealed interface, record patterns in a switch, getLast and removeLast.
class Solution {
    sealed interface Job permits Visit, Spread {}
    record Visit(int r, int c) implements Job {}
    record Spread(int r, int c) implements Job {}
    public void solve(char[][] board) {
        int R = board.length, C = board[0].length;
        List<Job> todo = new ArrayList<>();
        for (int r = 0; r < R; r++) { todo.add(new Visit(r, 0)); todo.add(new Visit(r, C - 1)); }
        for (int c = 0; c < C; c++) { todo.add(new Visit(0, c)); todo.add(new Visit(R - 1, c)); }
        while (!todo.isEmpty()) {
            Job job = todo.getLast();
            todo.removeLast();
            switch (job) {
                case Visit(int r, int c) when r >= 0 && c >= 0 && r < R && c < C && board[r][c] == 'O' -> {
                    board[r][c] = 'S';
                    todo.add(new Spread(r, c));
                }
                case Visit ignored -> {}
                case Spread(int r, int c) -> todo.addAll(List.of(new Visit(r+1, c), new Visit(r-1, c), new Visit(r, c+1), new Visit(r, c-1)));
            }
        }
        for (char[] row : board) for (int c = 0; c < C; c++) row[c] = row[c] == 'S' ? 'O' : 'X';
    }
}
