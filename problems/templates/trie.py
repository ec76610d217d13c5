class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}  # Each node needs a dict of its own.
        self.is_end = False


def insert(node: Node, word: str) -> None:
    for letter in word:
        if letter not in node.children:  # Make a child only where there is none.
            node.children[letter] = Node()
        node = node.children[letter]
    node.is_end = True  # Only the last node is the end of a word.


def look_up(node: Node, text: str) -> str:
    for letter in text:
        if letter not in node.children:
            return "absent"
        node = node.children[letter]
    return "word" if node.is_end else "prefix"


root = Node()
for word in "car", "card", "cat", "tea":
    insert(root, word)
print(look_up(root, "car"), look_up(root, "ca"), look_up(root, "cow"))  # word prefix absent
