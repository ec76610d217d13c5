public class Solution {
    class Node { public Dictionary<int, Node> Next = new(); }

    public int FindMaximumXOR(int[] nums) {
        var (root, best) = (new Node(), 0);
        if (bug("every_pair_tried")) {
            for (var i = 0; i < nums.Length; i++) for (var j = 0; j < i; j++) best = Math.Max(best, nums[i] ^ nums[j]);
            return best;
        }
        foreach (var n in nums) {
            var (at, partner, xor) = (root, root, 0);
            for (var place = 31; place >= 0; place--) {
                var bit = n >> place & 1;
                at = at.Next.TryGetValue(bit, out var child) ? child : at.Next[bit] = new Node();
                if (partner.Next.ContainsKey(1 - bit)) (xor, bit) = (xor | 1 << place, 1 - bit);
                partner = partner.Next[bit];
            }
            best = Math.Max(best, xor);
        }
        return best;
    }
}
