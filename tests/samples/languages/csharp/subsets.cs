public class Solution {
    public IList<IList<int>> Subsets(int[] nums) {
        var all = new List<IList<int>> { new List<int>() };
        foreach (int num in nums)
            all.AddRange(all.Select(subset => subset.Append(num).ToList()).ToList());
        return all;
    }
}
