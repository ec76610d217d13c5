"""Stream of Characters' figure in the lesson."""

from collections import deque
from collections.abc import Iterator

from judge.kit.lesson import Figure, Load

WORDS, STREAM = ["ode", "dex", "code"], "codex"


def figures(load: Load) -> Iterator[Figure]:
    reads = []

    class Counting(deque[str]):
        def __iter__(self) -> Iterator[str]:
            reads.append(0)
            for letter in super().__iter__():
                reads[-1] += 1
                yield letter

    checker = load("reference").StreamChecker(WORDS)
    checker.recent = Counting()
    answers = [str(checker.query(letter)).lower() for letter in STREAM]
    yield Figure(
        f"The words {', '.join(WORDS)} and the letters {STREAM}:",
        {"answers": ", ".join(answers), "letters read": ", ".join(map(str, reads))},
    )
