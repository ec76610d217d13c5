class Solution {
    public List<List<Integer>> permute(int[] nums) {
        LinkedList<List<Integer>> all = new LinkedList<>();
        all.add(List.of());
        for (int num : nums)
            for (int left = all.size(); left > 0; left--) {
                List<Integer> shorter = all.poll();
                for (int at = 0; at <= shorter.size(); at++) {
                    List<Integer> longer = new LinkedList<>(shorter);
                    longer.add(at, num);
                    all.add(longer);
                }
            }
        return all;
    }
}
