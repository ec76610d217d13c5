var subsets = function (nums) {
  return nums.reduce((all, num) => all.concat(all.map((subset) => [...subset, num])), [[]]);
};
