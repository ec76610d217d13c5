class Trie {
    private children = new Map<string, Trie>();
    private isEnd = false;

    insert(word: string): void {
        let node: Trie = this;
        for (const ch of word) {
            const child = new Trie();
            node.children.set(ch, child);
            node = child;
        }
        node.isEnd = true;
    }

    search(word: string): boolean {
        return this.find(word)?.isEnd ?? false;
    }

    startsWith(prefix: string): boolean {
        return this.find(prefix) !== undefined;
    }

    private find(text: string): Trie | undefined {
        let node: Trie | undefined = this;
        for (const ch of text) {
            node = node?.children.get(ch);
        }
        return node;
    }
}
