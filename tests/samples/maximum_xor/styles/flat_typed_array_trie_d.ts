function findMaximumXOR(nums: number[]): number {
  const BITS = 31;
  const links = new Int32Array(2 * (nums.length * BITS + 1));
  let size = 1;

  function add(value: number): void {
    let at = 0;
    for (let b = BITS - 1; b >= 0; b--) {
      const slot = 2 * at + ((value >> b) & 1);
      if (links[slot] === 0) links[slot] = size++;
      at = links[slot];
    }
  }

  function bestWith(value: number): number {
    let at = 0;
    let xor = 0;
    for (let i = BITS - 1; i >= 0; i--) {
      const bit = (value >> i) & 1;
      const opposite = links[2 * at + (1 - bit)];
      if (opposite !== 0) {
        xor |= 1 << i;
        at = opposite;
      } else {
        at = links[2 * at + bit];
      }
    }
    return xor;
  }

  nums.forEach(add);
  let answer = 0;
  for (const num of nums) answer = Math.max(answer, bestWith(num));
  return answer;
}
