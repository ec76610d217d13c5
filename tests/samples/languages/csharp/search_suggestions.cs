public class Solution {
    public IList<IList<string>> SuggestedProducts(string[] products, string searchWord) {
        var sorted = products.OrderBy(p => p).ToList();
        var lists = new List<IList<string>>();
        for (int length = 1; length <= searchWord.Length; length++) {
            string typed = searchWord.Substring(0, length);
            lists.Add(sorted.Where(p => p.StartsWith(typed)).Take(3).ToList());
        }
        return lists;
    }
}
