#include <vector>

int count;  // Clashes with std::count under `using namespace std`.

void walk(std::vector<std::vector<int>> g, int r, int c, int left) {
    if (r < 0 || c < 0 || r == g.size() || c == g[0].size() || g[r][c] < 0) return;
    if (g[r][c] == 2) { count += left == 1; return; }
    g[r][c] = -1;
    for (int d : {-1, 1}) walk(g, r + d, c, left - 1), walk(g, r, c + d, left - 1);
}

int unique_paths_iii(const std::vector<std::vector<int>>& grid) {
    int open = count = 0, r0, c0;
    for (int r = 0; r < grid.size(); r++)
        for (int c = 0; c < grid[0].size(); c++) {
            open += grid[r][c] >= 0;
            if (grid[r][c] == 1) r0 = r, c0 = c;
        }
    walk(grid, r0, c0, open);
    return count;
}
