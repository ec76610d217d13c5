public class Solution {
    readonly IList<IList<int>> ways = new List<IList<int>>();
    readonly Stack<int> path = new();

    void Pick(int[] candidates, int start, int left) {
        if (left == 0 && (!bug("every_order_tried") || path.SequenceEqual(path.Order()))) ways.Add(path.ToList());
        for (int i = bug("every_order_tried") ? 0 : start; i < candidates.Length; i++) {
            if (candidates[i] > left) continue;
            path.Push(candidates[i]);
            Pick(candidates, i, left - candidates[i]);
            path.Pop();
        }
    }

    public IList<IList<int>> CombinationSum(int[] candidates, int target) {
        Pick(candidates, 0, target);
        return ways;
    }
}
