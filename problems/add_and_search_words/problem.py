"""Add and Search Words: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from judge.kit import (
    BOOL,
    STRING,
    Case,
    Definition,
    Family,
    Group,
    Operation,
    Pair,
    Rule,
    Signature,
    Span,
)
from judge.kit.calls import Call, call_bound, calls_case, calls_in
from judge.kit.capacity import capacity_test, unrelated_words
from judge.kit.grids import random_text
from judge.kit.look_alikes import same_hashes

MOST_CALLS, LONGEST, MOST_DOTS = 10_000, 25, 2
ADD, SEARCH = "addWord", "search"


def case(*calls: Call) -> Case:
    return calls_case([("WordDictionary",), *calls])


def adding(*words: str) -> list[Call]:
    return [(ADD, word) for word in words]


def asking(*patterns: str) -> list[Call]:
    return [(SEARCH, pattern) for pattern in patterns]


def distinct(rng: Random, length: int) -> str:
    return "".join(rng.sample(ascii_lowercase, length))


def with_dots(word: str, *places: int) -> str:
    return "".join("." if place in places else letter for place, letter in enumerate(word))


def dotted(rng: Random, word: str) -> str:
    count = rng.randint(0, min(MOST_DOTS, len(word)))
    return with_dots(word, *rng.sample(range(len(word)), count))


def with_letter_changed(word: str, place: int) -> str:
    return word[:place] + ("b" if word[place] == "a" else "a") + word[place + 1 :]


def examples(_: Random) -> Iterator[Case]:
    yield case(*adding("cold", "care"), *asking("care", "cord", "c.re", "c.l.", "ca.", "care."))


def empty_dictionary(_: Random) -> Iterator[Case]:
    """Words that match were added to the dictionary before it."""
    yield case(*adding("a", "z", "az"))
    for pattern in "a", ".", "..", "a.", ".z", "az":
        yield case((SEARCH, pattern))


def every_letter(_: Random) -> Iterator[Case]:
    """A dot must reach each letter, and never the key that marks the end of a word."""
    for letter in ascii_lowercase:
        yield case(*adding(letter), *asking(".", "..", letter + ".", *ascii_lowercase))
        yield case(*adding("q", f"q{letter}x"), *asking("q.x", "q.y", "q.", "q..", "q" + letter))
    for word in "end", "isend", "word", "children", "constructor", "length":
        yield case(*asking(word), *adding("x"), *asking("x" + word), *adding(word), *asking(word))


def repeated_words(rng: Random) -> Iterator[Case]:
    for copies in 2, 3, 4, 256:  # A count that is kept in a byte comes round to zero.
        word = distinct(rng, 3)
        yield case(*adding(*[word] * copies), *asking(word, with_dots(word, 1), word[:2]))
    for letter, length in product("az", range(1, 5)):
        patterns = (letter * n + "." * dots for n in range(5) for dots in range(3) if n + dots)
        yield case(*adding(letter * length), *asking(*patterns))


def longest_word(rng: Random) -> Iterator[Case]:
    """Whichever letter differs, the pattern fails, unless a dot stands there."""
    for length in 13, LONGEST - 1, LONGEST:
        word = random_text(rng, "cdez", length)
        near = [with_letter_changed(word, place) for place in range(length)]
        hidden = [with_dots(each, place) for place, each in enumerate(near)]
        ends = with_dots(word, 0, length - 1), word[:-1], word[:-2] + ".", (word + ".")[-LONGEST:]
        yield case(*adding(word), *asking(word, *near, *hidden, *ends, with_dots(near[-1], 0, 1)))


def colliding_words(rng: Random) -> Iterator[Case]:
    for word, others in same_hashes(rng, LONGEST):
        yield case(*adding(word), *asking(*others, word))


def every_pair_of_dots(rng: Random) -> Iterator[Case]:
    for length in range(2, 7):
        word, other = distinct(rng, length), distinct(rng, length)
        for places in combinations(range(length), MOST_DOTS):
            yield case(*adding(word), *asking(with_dots(word, *places), with_dots(other, *places)))
    word, asked = random_text(rng, "cdez", LONGEST), list[str]()
    for first, last in combinations(range(0, LONGEST, 2), MOST_DOTS):
        near = with_letter_changed(word, rng.randrange(first + 1, last))
        asked += with_dots(word, first, last), with_dots(near, first, last)
    yield case(*adding(word), *asking(*asked))
    # With one letter throughout, only the length and the places of the dots tell patterns apart.
    runs = (with_dots("a" * n, *at) for n in range(1, LONGEST + 1) for at in ([n - 1], [1, 2]))
    yield case(*adding("a" * 14, "a" * LONGEST), *asking(*runs))


def prefix_is_no_word(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 6))
        yield case(*adding(word), *asking(word[: rng.randrange(1, len(word))], word))


def same_first_letter(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        letters, cut = distinct(rng, 7), rng.randint(1, 3)
        words = letters[: cut + rng.randint(0, 2)], letters[:cut] + letters[rng.randint(5, 6) :]
        yield case(*adding(*rng.sample(words, 2)), *asking(*words, letters))


def forks_at_a_dot(rng: Random) -> Iterator[Case]:
    """Every branch is asked for, so no order of trying the children is lucky."""
    for _ in range(40):
        letters, count = distinct(rng, 10), rng.randint(2, 3)
        stem = letters[8 : rng.randint(8, 10)]
        words = [stem + letters[2 * n : 2 * n + 2] for n in range(count)]
        patterns = (with_dots(word, len(stem)) for word in [*words, stem + letters[6:8]])
        yield case(*adding(*words), *asking(*patterns))


def crossed_words(rng: Random) -> Iterator[Case]:
    """The beginning of one word and the end of another. Nodes that a dot merges would join them."""
    for _ in range(20):
        a, b, c, d, e, f = rng.sample(ascii_lowercase, 6)
        yield case(
            *adding(a + b + c, d + e + f), *asking(f"{a}.{f}", f".{b}{f}", f".{e}{f}", c + b + a)
        )


def dot_at_the_end(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 5))
        yield case(
            *adding(word), *asking(word[: rng.randrange(len(word) - 1)] + ".", word[:-1] + ".")
        )


def too_many_dots(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        word, place = distinct(rng, rng.randint(1, 4)), rng.randint(0, 4)
        longer = word + "." * rng.randint(1, 2), f"{word[:place]}.{word[place:]}"
        yield case(*adding(word), *asking(*longer, word))


def asked_again(rng: Random) -> Iterator[Case]:
    """A search must neither change the trie nor be remembered after a word is added."""
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 4))
        asked = asking(dotted(rng, word), with_dots(word, 0), word[:-1])
        yield case(*asked, *adding(word + "a"), *asked, *adding(word), *asked, *asked)


def every_tiny_list(_: Random) -> Iterator[Case]:
    """Every list of two words of a and b up to three letters, and every pattern for it."""
    texts = ["".join(each) for length in range(1, 4) for each in product("ab.", repeat=length)]
    for chosen in product([each for each in texts if "." not in each], repeat=2):
        yield case(*adding(*chosen), *asking(*texts[:-1]))


def dense_calls(rng: Random) -> Iterator[Case]:
    for _ in range(150):
        alphabet = rng.choice(["ab", "abc", "yz"])
        words = (random_text(rng, alphabet, rng.randint(1, 4)) for _ in range(rng.randint(4, 20)))
        yield case(*((ADD, w) if rng.random() < 0.4 else (SEARCH, dotted(rng, w)) for w in words))


def many_words(rng: Random) -> Iterator[Case]:
    """A wide trie, which is searched as it grows."""
    calls: list[Call] = []
    words: list[str] = []
    for _ in range(600):
        words.append(random_text(rng, ascii_lowercase, rng.randint(1, 12)))
        old = rng.choice(words)
        near = [old, old[: rng.randint(1, len(old))], with_letter_changed(old, len(old) - 1)]
        calls += *adding(words[-1]), *asking(dotted(rng, rng.choice(near)))
    yield case(*calls)


def widest_fork(rng: Random) -> Iterator[Case]:
    """Two dots lead to 676 nodes, and only one goes on to a match: the first, last or middle."""
    starts, tail = ["".join(two) for two in product(ascii_lowercase, repeat=2)], distinct(rng, 4)
    words = [start + tail[:3] + "a" for start in starts]
    for place, letter in zip((0, len(words) // 2, -1), "xyz", strict=True):
        words[place] = words[place][:-1] + letter
    yield case(*adding(*words), *asking(*(f"..{tail[:3]}{letter}" for letter in "wxyz")))


def largest_trie(rng: Random) -> Iterator[Case]:
    words = unrelated_words(rng, MOST_CALLS - 40, LONGEST)
    asked = [*words[:10], *words[-20:], *unrelated_words(rng, 10, LONGEST)]
    yield case(*adding(*words), *asking(*(dotted(rng, word) for word in asked)))


def many_patterns(rng: Random) -> Iterator[Pair]:
    """All the words have one length and begin alike, and most patterns match none of them.

    A pair has few different patterns, or compiling each as a regular expression would cost the
    control as much as reading every word does.
    """
    head, letters = distinct(rng, 5), distinct(rng, 14)
    stems = [head + "".join(rest) for rest in product(letters, repeat=4)]
    rng.shuffle(stems)
    for count, searches in (500, 400), (4_000, MOST_CALLS - 4_040):
        words, absent = stems[:count], stems[count : count + searches // 30]
        patterns = [with_dots(each, rng.randrange(2)) for each in absent]
        found = [with_dots(each, rng.randrange(2)) for each in (*words[:20], *words[-20:])]
        asked = asking(*rng.choices(patterns, k=searches), *found)
        control = [case(*adding(*words), *asked[:2]), case(*adding(*words[::200]), *asked)]
        about = "the same calls, split so that only a few words are searched"
        yield Pair([case(*adding(*words), *asked)], control, about)


def texts(case: Case, *methods: str) -> Iterable[str]:
    return (call[1] for call in calls_in(case) if call[0] in methods)


def only_letters_and_dots(case: Case) -> bool:
    words, patterns = (set().union(*texts(case, method)) for method in (ADD, SEARCH))
    return words | (patterns - {"."}) <= set(ascii_lowercase)


PROBLEM = Definition(
    title="Add and Search Words",
    leetcode=211,
    order=67,
    difficulty="medium",
    technique="DFS in a trie",
    track="Tries",
    signature=Signature(
        "WordDictionary",
        operations=[
            Operation(ADD, {"word": STRING}),
            Operation(SEARCH, {"word": STRING}, returns=BOOL),
        ],
    ),
    bounds=[
        call_bound(MOST_CALLS),
        Span(
            "letters in a word or a pattern",
            1,
            LONGEST,
            lambda case: map(len, texts(case, ADD, SEARCH)),
        ),
        Span(
            "dots in a pattern",
            0,
            MOST_DOTS,
            lambda case: (each.count(".") for each in texts(case, SEARCH)),
        ),
        Rule("a word holds only a to z, and a pattern may also hold dots", only_letters_and_dots),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("empty_dictionary", Group.EDGES, "a search with no words", empty_dictionary, 1.0),
        Family("every_letter", Group.EDGES, "a test of each letter", every_letter, 1.0),
        Family("repeated_words", Group.EDGES, "a word or a letter repeated", repeated_words, 1.0),
        Family("longest_word", Group.EDGES, "a very long word", longest_word, 1.0),
        Family("colliding_words", Group.EDGES, "a word with another's hash", colliding_words, 1.0),
        Family("every_pair_of_dots", Group.EDGES, "a pattern of two dots", every_pair_of_dots, 1.0),
        Family("prefix_is_no_word", Group.SMALL, "a word's beginning", prefix_is_no_word, 1.0),
        Family("same_first_letter", Group.SMALL, "two words that fork", same_first_letter, 1.0),
        Family("forks_at_a_dot", Group.SMALL, "a dot with several ways on", forks_at_a_dot, 1.0),
        Family("crossed_words", Group.SMALL, "a mix of two words", crossed_words, 1.0),
        Family("dot_at_the_end", Group.SMALL, "a pattern that ends in a dot", dot_at_the_end, 1.0),
        Family("too_many_dots", Group.SMALL, "a pattern that is too long", too_many_dots, 1.0),
        Family("asked_again", Group.SMALL, "a search that is repeated", asked_again, 1.0),
        Family("every_tiny_list", Group.SMALL, "a tiny list of words", every_tiny_list, 2.0),
        Family("dense_calls", Group.SMALL, "a list of calls with few letters", dense_calls, 1.0),
        Family("many_words", Group.LARGE, "a dictionary of many words", many_words, 3.0),
        Family(
            "widest_fork",
            Group.LARGE,
            "a pattern that very many words fit at first",
            widest_fork,
            1.0,
        ),
        capacity_test(largest_trie, 2.0, spares=["python"]),
        Family(
            "many_patterns",
            Group.SPEED,
            "a dictionary of many words of one length, with many searches",
            many_patterns,
            budget_s=3.0,
            beyond_leetcode=True,
        ),
    ],
    fingerprint="4717734b1b60d36d",
)
