function everyOrder(candidates, left, path, ways) {
  if (left === 0) ways.add(JSON.stringify([...path].sort()));
  for (const num of candidates) if (num <= left) everyOrder(candidates, left - num, [...path, num], ways);
  return ways;
}

var combinationSum = function (candidates, target) {
  if (bug("every_order_tried")) return [...everyOrder(candidates, target, [], new Set())].map((way) => JSON.parse(way));
  const ways = Array.from({ length: target + 1 }, () => []);
  ways[0].push([]);
  for (const num of candidates)
    for (let sum = num; sum <= target; sum++)
      for (const way of ways[sum - num]) ways[sum].push([...way, num]);
  return ways[target];
};
