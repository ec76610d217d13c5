function combinationSum(candidates: number[], target: number): number[][] {
  if (target === 0) return [[]];
  return candidates.flatMap((num, i) => {
    if (num > target) return [];
    const rests = combinationSum(bug("every_order_tried") ? candidates : candidates.slice(i), target - num);
    return rests.filter((way) => !way.length || candidates.indexOf(way[0]) >= i).map((way) => [num, ...way]);
  });
}
