const exist = (b, w) => {
  const seen = new Set()
  const go = (i, j, k) => {
    if (b[i]?.[j] !== w[k] || seen.has(`${i},${j}`)) return false
    seen.add(`${i},${j}`)
    const ok = k === w.length - 1 || [[1, 0], [0, -1], [-1, 0], [0, 1]].some(([p, q]) => go(i + p, j + q, k + 1))
    seen.delete(`${i},${j}`)
    return ok
  }
  for (let i = 0; i < b.length; i++) for (let j = 0; j < b[0].length; j++) if (go(i, j, 0)) return true
  return false
}
