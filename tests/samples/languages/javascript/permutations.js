var permute = function (nums) {
  if (nums.length === 1) return [nums];
  return nums.flatMap((first) => permute(nums.filter((num) => num !== first)).map((rest) => [first, ...rest]));
};
