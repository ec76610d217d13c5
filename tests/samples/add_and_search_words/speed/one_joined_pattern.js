class WordDictionary {
    text = "#";
    addWord(word) { this.text += word + "#"; }
    search(word) { return new RegExp(`#${word.replaceAll(".", "[a-z]")}#`).test(this.text); }
}
