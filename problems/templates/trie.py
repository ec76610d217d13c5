class Node:
    def __init__(self) -> None:
        # Each node needs a dict of its own.
        self.children: dict[str, Node] = {}
        self.is_end = False


def insert(node: Node, word: str) -> None:
    for letter in word:
        # Make a child only where there is none.
        if letter not in node.children:
            node.children[letter] = Node()
        node = node.children[letter]
    # Only the last node is the end of a word.
    node.is_end = True


def look_up(node: Node, text: str) -> str:
    for letter in text:
        if letter not in node.children:
            return "absent"
        node = node.children[letter]
    return "word" if node.is_end else "prefix"


root = Node()
for word in "car", "card", "cat", "tea":
    insert(root, word)
print(look_up(root, "car"), look_up(root, "ca"))  # word prefix
