function permute(nums: number[]): number[][] {
  function* orders(path: number[]): Generator<number[]> {
    if (path.length === nums.length) yield path;
    for (const num of nums) if (!path.includes(num)) yield* orders([...path, num]);
  }
  return [...orders([])];
}
