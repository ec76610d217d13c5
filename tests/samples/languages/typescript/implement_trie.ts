class TrieNode {
    next: (TrieNode | null)[] = new Array(26).fill(null);
    end = false;
}

class Trie {
    private root: TrieNode;
    private all: string[] = [];

    constructor() {
        this.root = new TrieNode();
    }

    insert(word: string): void {
        if (bug("words_scanned")) { this.all.push(word); return; }
        let at = this.root;
        for (let i = 0; i < word.length; i++) at = at.next[word.charCodeAt(i) - 97] ??= new TrieNode();
        at.end = true;
    }

    search(word: string): boolean {
        if (bug("words_scanned")) return this.all.includes(word);
        return this.walk(word)?.end ?? false;
    }

    startsWith(prefix: string): boolean {
        if (bug("words_scanned")) return this.all.some((w) => w.startsWith(prefix));
        return this.walk(prefix) !== null;
    }

    private walk(text: string): TrieNode | null {
        let at: TrieNode | null = this.root;
        for (let i = 0; at !== null && i < text.length; i++) at = at.next[text.charCodeAt(i) - 97];
        return at;
    }
}

/**
 * The class is used like this:
 * var trie = new Trie()
 * trie.insert(word)
 * var stored = trie.search(word)
 * var begun = trie.startsWith(prefix)
 */
