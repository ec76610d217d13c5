class TrieNode {
    children: Map<string, TrieNode> = new Map();
    word: string | null = null;
}

function findWords(board: string[][], words: string[]): string[] {
    const root = new TrieNode();
    for (const word of words) {
        let node = root;
        for (const ch of word) {
            if (!node.children.has(ch)) node.children.set(ch, new TrieNode());
            node = node.children.get(ch)!;
        }
        node.word = word;
    }

    const found: string[] = [];
    const visit = (row: number, col: number, parent: TrieNode): void => {
        const letter = board[row]?.[col];
        const node = parent.children.get(letter);
        if (!node) return;
        if (node.word !== null) {
            found.push(node.word);
            node.word = null;
        }
        board[row][col] = '.';
        visit(row - 1, col, node);
        visit(row + 1, col, node);
        visit(row, col - 1, node);
        visit(row, col + 1, node);
        board[row][col] = letter;
        if (node.children.size === 0) parent.children.delete(letter);
    };

    board.forEach((line, row) => line.forEach((_, col) => visit(row, col, root)));
    return found;
}
