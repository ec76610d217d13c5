var findMaximumXOR = function(nums) {
    let best = 0;
    if (bug("every_pair_tried")) {
        for (let i = 0; i < nums.length; i++) for (let j = 0; j < i; j++) best = Math.max(best, nums[i] ^ nums[j]);
        return best;
    }
    const root = {};
    for (const n of nums) {
        let [at, partner, xor] = [root, root, 0];
        for (const digit of n.toString(2).padStart(32, "0")) {
            at = at[digit] ??= {};
            xor = 2 * xor + (partner[1 - digit] ? 1 : 0);
            partner = partner[1 - digit] ?? partner[digit];
        }
        best = Math.max(best, xor);
    }
    return best;
};
