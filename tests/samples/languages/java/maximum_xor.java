class Solution {
    public int findMaximumXOR(int[] nums) {
        int best = 0, mask = 0;
        if (bug("every_pair_tried")) {
            for (int i = 0; i < nums.length; i++) for (int j = 0; j < i; j++) best = Math.max(best, nums[i] ^ nums[j]);
            return best;
        }
        for (int bit = 31; bit >= 0; bit--) {
            mask |= 1 << bit;
            Set<Integer> prefixes = new HashSet<>();
            for (int n : nums) prefixes.add(n & mask);
            int hoped = best | 1 << bit;
            for (int prefix : prefixes) if (prefixes.contains(prefix ^ hoped)) best = hoped;
        }
        return best;
    }
}
