const exist = (board, word) => {
  const m = board.length
  const n = board[0].length
  const seen = Array.from({ length: m }, () => Array(n).fill(false))
  const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]]

  const walk = (r, c, k) => {
    if (r < 0 || r >= m || c < 0 || c >= n) return false
    if (seen[r][c] || board[r][c] !== word[k]) return false
    if (k === word.length - 1) return true
    seen[r][c] = true
    for (const [dr, dc] of dirs) {
      if (walk(r + dr, c + dc, k + 1)) return true
    }
    seen[r][c] = false
    return false
  }

  for (let r = 0; r < m; r++) {
    for (let c = 0; c < n; c++) {
      if (walk(r, c, 0)) return true
    }
  }
  return false
}
