var combinationSum = function (candidates, target) {
  const ways = Array.from({ length: target + 1 }, () => []);
  ways[0].push([]);
  for (const num of candidates)
    for (let sum = num; sum <= target; sum++)
      for (const way of ways[sum - num]) ways[sum].push([...way, num]);
  return ways[target];
};
