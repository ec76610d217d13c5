const NO_CHILDREN = new Map<string, TrieNode>();

class TrieNode {
    constructor(public children: Map<string, TrieNode> = NO_CHILDREN, public isWord = false) {}
}

class Trie {
    private head = new TrieNode();

    insert(word: string): void {
        let node = this.head;
        for (const char of word) {
            if (!node.children.has(char)) {
                node.children.set(char, new TrieNode());
            }
            node = node.children.get(char)!;
        }
        node.isWord = true;
    }

    search(word: string): boolean {
        const node = this.locate(word);
        return node !== null && node.isWord;
    }

    startsWith(prefix: string): boolean {
        return this.locate(prefix) !== null;
    }

    private locate(text: string): TrieNode | null {
        let node = this.head;
        for (const char of text) {
            if (!node.children.has(char)) return null;
            node = node.children.get(char)!;
        }
        return node;
    }
}
