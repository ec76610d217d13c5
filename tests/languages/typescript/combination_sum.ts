function combinationSum(candidates: number[], target: number): number[][] {
  if (target === 0) return [[]];
  return candidates.flatMap((num, i) =>
    num > target ? [] : combinationSum(candidates.slice(i), target - num).map((way) => [num, ...way]),
  );
}
