function subsets(nums: number[]): number[][] {
  const all: number[][] = [], path: number[] = [];
  function decide(i: number): void {
    if (i === nums.length) {
      all.push([...path]);
      return;
    }
    path.push(nums[i]);
    decide(i + 1);
    path.pop();
    decide(i + 1);
  }
  decide(0);
  return all;
}
