public class Solution {
    private class BitNode {
        public BitNode Zero;
        public BitNode One;
    }

    public int FindMaximumXOR(int[] nums) {
        var root = new BitNode();
        int max = 0;
        foreach (int num in nums) {
            Insert(root, num);
            max = Math.Max(max, Partner(root, num) ^ num);
        }
        return max;
    }

    private static void Insert(BitNode node, int num) {
        for (int i = 30; i >= 0; i--) {
            if ((num & (1 << i)) != 0) {
                node.One ??= new BitNode();
                node = node.One;
            } else {
                node.Zero ??= new BitNode();
                node = node.Zero;
            }
        }
    }

    private static int Partner(BitNode node, int num) {
        int other = 0;
        for (int shift = 30; shift >= 0; shift--) {
            bool isSet = ((num >> shift) & 1) == 1;
            bool takeOne = isSet ? node.Zero == null : node.One != null;
            if (takeOne) other |= 1 << shift;
            node = takeOne ? node.One : node.Zero;
        }
        return other;
    }
}
