public class Solution {
    public IList<IList<int>> Permute(int[] nums) {
        var all = new List<IList<int>>();
        void Arrange(int first) {
            if (first == nums.Length) all.Add(nums.ToArray());
            for (int i = first; i < nums.Length; i++) {
                (nums[first], nums[i]) = (nums[i], nums[first]);
                Arrange(first + 1);
                (nums[first], nums[i]) = (nums[i], nums[first]);
            }
        }
        Arrange(0);
        return all;
    }
}
