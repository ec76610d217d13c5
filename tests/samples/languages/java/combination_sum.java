class Solution {
    void pick(int[] sorted, int start, int left, Deque<Integer> path, Set<List<Integer>> ways) {
        if (left == 0) ways.add(path.stream().sorted().toList());
        for (int i = bug("every_order_tried") ? 0 : start; i < sorted.length && sorted[i] <= left; i++) {
            path.addLast(sorted[i]);
            pick(sorted, i, left - sorted[i], path, ways);
            path.removeLast();
        }
    }

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        Set<List<Integer>> ways = new HashSet<>();
        pick(Arrays.stream(candidates).sorted().toArray(), 0, target, new ArrayDeque<>(), ways);
        return new ArrayList<>(ways);
    }
}
