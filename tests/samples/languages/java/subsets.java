class Solution {
    List<List<Integer>> all = new ArrayList<>();

    void extend(int[] nums, int start, List<Integer> path) {
        all.add(new ArrayList<>(path));
        for (int i = start; i < nums.length; i++) {
            path.add(nums[i]);
            extend(nums, i + 1, path);
            path.remove(path.size() - 1);
        }
    }

    public List<List<Integer>> subsets(int[] nums) {
        extend(nums, 0, new ArrayList<>());
        return all;
    }
}
