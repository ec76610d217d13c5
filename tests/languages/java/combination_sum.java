class Solution {
    void pick(int[] sorted, int start, int left, Deque<Integer> path, List<List<Integer>> ways) {
        if (left == 0) ways.add(List.copyOf(path));
        for (int i = start; i < sorted.length && sorted[i] <= left; i++) {
            path.addLast(sorted[i]);
            pick(sorted, i, left - sorted[i], path, ways);
            path.removeLast();
        }
    }

    public List<List<Integer>> combinationSum(int[] candidates, int target) {
        List<List<Integer>> ways = new ArrayList<>();
        pick(Arrays.stream(candidates).sorted().toArray(), 0, target, new ArrayDeque<>(), ways);
        return ways;
    }
}
