class Solution {
    public int getMaximumGold(int[][] grid) {
        boolean[][] visited = new boolean[grid.length][grid[0].length];
        int answer = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[0].length; j++) {
                answer = Math.max(answer, mine(grid, visited, i, j));
            }
        }
        return answer;
    }

    private int mine(int[][] grid, boolean[][] visited, int r, int c) {
        if (r < 0 || r >= grid.length || c < 0 || c >= grid[0].length) {
            return 0;
        }
        if (visited[r][c] || grid[r][c] == 0) {
            return 0;
        }
        visited[r][c] = true;
        int up = mine(grid, visited, r - 1, c);
        int down = mine(grid, visited, r + 1, c);
        int left = mine(grid, visited, r, c - 1);
        int right = mine(grid, visited, r, c + 1);
        visited[r][c] = false;
        return grid[r][c] + Math.max(Math.max(up, down), Math.max(left, right));
    }
}
