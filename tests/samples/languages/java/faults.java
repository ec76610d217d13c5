class Solution {
    int deeper(int n) { return deeper(n + 1) + 1; }

    public boolean exist(char[][] board, String word) {
        System.out.println("out " + word);
        System.err.println("err");
        if (word.equals("loop")) for (long end = System.currentTimeMillis() + 20000; System.currentTimeMillis() < end; ) {}
        if (word.equals("hog")) System.out.println(Stream.generate(() -> new byte[1 << 24]).limit(90).toList().size());
        if (word.equals("deep")) return deeper(0) > 0;
        if (word.equals("exit")) System.exit(3);
        if (word.equals("dirty")) board[0][0] = '#';
        if (word.equals("crash")) return board[board.length][0] == 'a';
        return false;
    }
}
