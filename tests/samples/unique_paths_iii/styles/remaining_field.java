class Solution {
    private static final int[][] DIRS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    private int remaining = 0;
    private int count = 0;

    public int uniquePathsIII(int[][] grid) {
        int startR = 0;
        int startC = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[0].length; j++) {
                if (grid[i][j] == 0) {
                    remaining++;
                } else if (grid[i][j] == 1) {
                    startR = i;
                    startC = j;
                }
            }
        }
        backtrack(grid, startR, startC);
        return count;
    }

    private void backtrack(int[][] grid, int r, int c) {
        for (int[] d : DIRS) {
            int nr = r + d[0];
            int nc = c + d[1];
            if (nr < 0 || nr >= grid.length || nc < 0 || nc >= grid[0].length) {
                continue;
            }
            if (grid[nr][nc] == 2 && remaining == 0) {
                count++;
            } else if (grid[nr][nc] == 0) {
                grid[nr][nc] = 3;
                remaining--;
                backtrack(grid, nr, nc);
                remaining += 1;
                grid[nr][nc] = 0;
            }
        }
    }
}
