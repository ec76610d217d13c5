public class Solution {
    List<List<(int, int)>> found = new();
    Stack<(int, int)> path = new();

    public List<List<(int, int)>> AllPaths(int[][] maze, (int, int) start, (int, int) goal) {
        var (r, c) = start;
        if (r < 0 || c < 0 || r == maze.Length || c == maze[0].Length || maze[r][c] == 1) return found;
        maze[r][c] = 1;
        path.Push(start);
        if (start == goal) found.Add(path.Reverse().ToList());
        else foreach (var next in new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) }) AllPaths(maze, next, goal);
        path.Pop();
        maze[r][c] = 0;
        return found;
    }
}
