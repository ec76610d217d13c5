"""What rewrites in several languages say is wrong. Each completes "Line 12 ..."."""

ROWS_SHARED = (
    "makes one row or node and puts it in every place, so a change to one changes them all"
)
NOT_BY_VALUE = "compares or stores a cell by identity, so two equal cells count as different"
WORD_NOT_TAKEN = "reads the word at this node but leaves it there, to be found again"
TOO_NARROW = "keeps a number in a type that is too small for it"
CAST_TOO_EARLY = "casts the number to a smaller type before the modulus is applied"
PASSED_A_COPY = "works on a copy, so its changes never reach the caller"
CHILD_REPLACED = "makes a new node even where there is one, and loses all that was below it"
RESULT_DROPPED = "computes a value and throws it away"
WRONG_LOOKUP = "does not look in the container in the way that its type needs"
WRONG_END = "goes through its items from the wrong end"
LETTER_AS_INDEX = "uses the code of a letter as its place in the alphabet"
WRONG_TYPE = "returns a value of the wrong type"
WHOLE_WORD = "passes on a word with its first letter, which has been used"
