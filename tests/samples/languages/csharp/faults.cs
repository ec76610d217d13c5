public class Solution {
    int Deeper(int n) => Deeper(n + 1) * Deeper(n + 2);

    public bool Exist(char[][] board, string word) {
        Console.WriteLine("out " + word);
        Console.Error.WriteLine("err");
        if (word == "loop") for (var end = Environment.TickCount64 + 20000; Environment.TickCount64 < end; ) {}
        if (word == "hog") Console.WriteLine(Enumerable.Range(0, 90).Select(_ => new byte[1 << 24]).ToList().Count);
        if (word == "deep") return Deeper(0) > 0;
        if (word == "exit") Environment.Exit(3);
        if (word == "dirty") board[0][0] = '#';
        if (word == "crash") return board[board.Length][0] == 'a';
        return false;
    }
}
