class WordDictionary {
    WordDictionary[] next = new WordDictionary[26];
    boolean end;
    List<String> all;

    public void addWord(String word) {
        if (bug("words_scanned")) { (all = all == null ? new ArrayList<>() : all).add(word); return; }
        WordDictionary at = this;
        for (char ch : word.toCharArray()) {
            if (at.next[ch - 'a'] == null) at.next[ch - 'a'] = new WordDictionary();
            at = at.next[ch - 'a'];
        }
        at.end = true;
    }

    public boolean search(String word) {
        if (bug("words_scanned")) {
            for (String w : all == null ? List.<String>of() : all) {
                int i = 0;
                while (w.length() == word.length() && i < w.length() && (word.charAt(i) == '.' || word.charAt(i) == w.charAt(i))) i++;
                if (i == word.length()) return true;
            }
            return false;
        }
        if (word.isEmpty()) return end;
        for (int k = 0; k < 26; k++) {
            boolean fits = word.charAt(0) == '.' || word.charAt(0) == 'a' + k;
            if (fits && next[k] != null && next[k].search(word.substring(1))) return true;
        }
        return false;
    }
}
