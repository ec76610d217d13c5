// Each answer comes with its explanation. `right` counts from 0.

export const QUESTIONS = [
  {
    question: "A search marks each cell that it steps on, and never unmarks one when it backtracks. What can go wrong?",
    right: 1,
    answers: [
      ["It may report a word that is not there.", "Extra marks only close paths. They never open one."],
      ["It may miss a word that is there.", "A path that failed leaves its cells closed, and the right path may need one of them."],
      ["It may never end.", "Each step uses up a cell for good, so it ends sooner than it should."],
    ],
  },
  {
    question: "The board is one row, A B, and no cell is ever marked. Which word is wrongly found?",
    right: 2,
    answers: [
      ["BA", "That one really is there: a path may run from right to left."],
      ["AAB", "Even without marks each step moves to a neighbour, and no A is beside an A."],
      ["ABA", "Nothing stops the path from stepping back on to the A that it began on."],
    ],
  },
  {
    question: "A trie search reports CARE twice. What did it forget?",
    right: 0,
    answers: [
      ["To take the word out of its node once it was found.", "Two paths spell CARE, and both arrive at a node that still says that a word ends there."],
      ["To unmark a cell when it backtracks.", "That makes words go missing. It repeats none."],
      ["To stop when it reached the end of a word.", "It must not stop there, or it would miss CARES. And a second path would still arrive."],
    ],
  },
  {
    question: "On a large board of A's, every word is found at once, but the search still takes very long. What fixes that?",
    right: 1,
    answers: [
      ["Keeping the results in a set.", "That hides repeats, but every path is still walked."],
      ["Pruning: deleting trie nodes that have no word and no children.", "Once a branch has no words left, no path enters it again. Soon the trie is empty and no search begins."],
      ["Remembering which cells have failed.", "Whether a cell fails depends on the path that led to it, so this gives wrong answers."],
    ],
  },
  {
    question: "Letters arrive one by one, and you must say whether a word ends at the newest. Why store the words backwards?",
    right: 2,
    answers: [
      ["The trie is smaller.", "It may be smaller or larger. That depends on whether the words share endings or beginnings."],
      ["A forward trie would give wrong answers.", "It can be right, but it must follow every place at which a word may have begun."],
      ["Every match ends at the same known place.", "So one walk, back from the newest letter, tests all the words at once."],
    ],
  },
  {
    question: "In which search is memoization safe, with one result kept for each cell?",
    right: 0,
    answers: [
      ["Counting paths whose numbers only rise.", "Such a path cannot meet itself, so what lies ahead of a cell never depends on the way there."],
      ["Finding the path that collects the most gold.", "The gold ahead of a cell depends on which cells the path has already emptied."],
      ["Finding whether the rest of a word can be read.", "The rest may need a cell that one path has used and another has not."],
    ],
  },
];
