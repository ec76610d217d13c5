class Solution {
    record Cell(int row, int col) {}

    List<List<Cell>> found = new ArrayList<>();
    Deque<Cell> path = new ArrayDeque<>();

    public List<List<Cell>> allPaths(int[][] maze, int[] start, int[] goal) {
        int r = start[0], c = start[1];
        if (r < 0 || c < 0 || r == maze.length || c == maze[0].length || maze[r][c] == 1) return found;
        maze[r][c] = 1;
        path.addLast(new Cell(r, c));
        if (Arrays.equals(start, goal)) found.add(new ArrayList<>(path));
        else for (int d = -1; d < 2; d += 2) {
            allPaths(maze, new int[] {r + d, c}, goal);
            allPaths(maze, new int[] {r, c + d}, goal);
        }
        path.removeLast();
        maze[r][c] = 0;
        return found;
    }
}
