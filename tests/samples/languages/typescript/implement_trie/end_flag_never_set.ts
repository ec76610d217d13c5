class TrieNode {
    links: Array<TrieNode | undefined> = new Array(26);
    terminal: boolean = false;
}

const slot = (text: string, i: number): number => text.charCodeAt(i) - 97;

class Trie {
    private readonly root = new TrieNode();

    insert(word: string): void {
        let cur = this.root;
        for (let i = 0; i < word.length; i++) {
            const k = slot(word, i);
            if (cur.links[k] === undefined) {
                cur.links[k] = new TrieNode();
            }
            cur = cur.links[k]!;
        }
    }

    search(word: string): boolean {
        const last = this.descend(word);
        return last !== undefined && last.terminal;
    }

    startsWith(prefix: string): boolean {
        return this.descend(prefix) !== undefined;
    }

    private descend(text: string): TrieNode | undefined {
        let cur: TrieNode | undefined = this.root;
        for (let i = 0; cur && i < text.length; i++) {
            cur = cur.links[slot(text, i)];
        }
        return cur;
    }
}
