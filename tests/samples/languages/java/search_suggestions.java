class Node {
    Node[] next = new Node[26];
    List<String> best = new ArrayList<>();
}

class Solution {
    public List<List<String>> suggestedProducts(String[] products, String searchWord) {
        Node root = new Node();
        for (String product : new TreeSet<>(Arrays.asList(products))) {
            Node node = root;
            for (char letter : product.toCharArray()) {
                if (node.next[letter - 'a'] == null) node.next[letter - 'a'] = new Node();
                node = node.next[letter - 'a'];
                if (node.best.size() < 3) node.best.add(product);
            }
        }
        List<List<String>> lists = new ArrayList<>();
        Node node = root;
        for (char letter : searchWord.toCharArray()) {
            if (node != null) node = node.next[letter - 'a'];
            lists.add(node == null ? Collections.emptyList() : node.best);
        }
        return lists;
    }
}
