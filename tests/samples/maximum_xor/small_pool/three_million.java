class Solution {
    static int[] next = new int[2 * 3_000_000];
    static int used = 1;

    public int findMaximumXOR(int[] nums) {
        Arrays.fill(next, 0, 2 * used, 0);
        used = 1;
        int best = 0;
        for (int number : nums) {
            int node = 0, other = 0, xor = 0;
            for (int place = 30; place >= 0; place--) {
                int bit = number >> place & 1;
                if (next[2 * node + bit] == 0) next[2 * node + bit] = used++;
                node = next[2 * node + bit];
                int way = next[2 * other + 1 - bit] == 0 ? bit : 1 - bit;
                xor |= (way ^ bit) << place;
                other = next[2 * other + way];
            }
            best = Math.max(best, xor);
        }
        return best;
    }
}
