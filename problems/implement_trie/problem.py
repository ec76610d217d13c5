"""Implement Trie: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import product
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
from judge.kit.grids import random_text
from judge.kit.look_alikes import same_hashes

MOST_CALLS, LONGEST = 30_000, 2_000
INSERT, SEARCH, STARTS_WITH = METHODS = "insert", "search", "startsWith"


def case(*calls: Call) -> Case:
    return calls_case([("Trie",), *calls])


def inserting(*words: str) -> list[Call]:
    return [(INSERT, word) for word in words]


def asking(*texts: str) -> list[Call]:
    return [(method, text) for text in texts for method in (SEARCH, STARTS_WITH)]


def distinct(rng: Random, length: int) -> str:
    return "".join(rng.sample(ascii_lowercase, length))


def with_letter_changed(word: str, place: int) -> str:
    return word[:place] + ("b" if word[place] == "a" else "a") + word[place + 1 :]


def examples(_: Random) -> Iterator[Case]:
    yield case(
        *[(INSERT, "card"), (SEARCH, "card"), (SEARCH, "car"), (STARTS_WITH, "car")],
        *[(INSERT, "car"), (SEARCH, "car"), (INSERT, "cat"), (SEARCH, "card")],
        (STARTS_WITH, "ard"),
    )


def empty_trie(_: Random) -> Iterator[Case]:
    """The same texts were inserted into the trie before it."""
    yield case(*inserting("a", "z", "az"))
    for method, text in product(METHODS[1:], ["a", "z", "az"]):
        yield case((method, text))


def every_letter(_: Random) -> Iterator[Case]:
    """No letter is safe to mark an end with, and no word is safe to use as a key."""
    for letter in ascii_lowercase:
        yield case(*inserting(letter), *asking(*ascii_lowercase))
        yield case(*inserting("q" + letter), *asking("q", "q" + letter, "q" + letter * 2))
        yield case(*inserting("q"), *asking("q" + letter))
    for word in "end", "isend", "word", "children", "constructor", "length":
        yield case(
            *asking(word), *inserting("x"), *asking("x" + word), *inserting(word), *asking(word)
        )


def repeated_words(rng: Random) -> Iterator[Case]:
    for copies in 2, 3, 4, 5, 256:  # A count that is kept in a byte comes round to zero.
        word = distinct(rng, 3)
        yield case(*inserting(*[word] * copies), *asking(word, word, word[:2], word * 2))
    for letter, length in product("az", range(2, 5)):
        yield case(*inserting(letter * length), *asking(*(letter * n for n in range(1, 6))))


def long_runs(_: Random) -> Iterator[Case]:
    """No run of z sorts after every word, and no count of inserts comes round again."""
    for length in 11, 101:
        yield case(*inserting("a" + "z" * length), *asking("a", "az", "b"))
    words = ["a" + "".join(pair) for pair in product(ascii_lowercase[:16], repeat=2)]
    yield case(*asking("a", "aaa"), *inserting(*words), *asking("a", "aaa"))


def longest_word(rng: Random) -> Iterator[Case]:
    """A long word, and others that differ from it in one letter or in length."""
    for length in 14, 33, 65, 257, 1_001, LONGEST - 1, LONGEST:
        word = random_text(rng, "abcz", length)
        near = [with_letter_changed(word, place) for place in (0, length // 2, length - 1)]
        near += word[:-1], word[1:], (word + "a")[-LONGEST:], ("a" + word)[:LONGEST]
        yield case(*inserting(word), *asking(word, *near), *inserting(near[2]), *asking(word))
    yield case(*inserting("a" * LONGEST), *asking("a" * LONGEST, "a" * (LONGEST - 1), "a"))


def colliding_words(rng: Random) -> Iterator[Case]:
    for word, others in same_hashes(rng, LONGEST):
        yield case(*inserting(word), *asking(*others, word))


def words_are_found(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        letters, cut = distinct(rng, rng.randint(2, 8)), rng.randint(1, 4)
        words = list(filter(None, [letters[:cut], letters[cut:]]))
        yield case(*inserting(*words), *asking(*words))


def prefix_is_no_word(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 7))
        yield case(*inserting(word), *asking(word[: rng.randrange(1, len(word))]))


def same_first_letter(rng: Random) -> Iterator[Case]:
    """Two words that fork after a shared beginning."""
    for _ in range(30):
        letters, cut = distinct(rng, 7), rng.randint(1, 3)
        words = letters[: cut + rng.randint(1, 2)], letters[:cut] + letters[rng.randint(5, 6) :]
        yield case(*inserting(*words), *asking(*words))


def word_inside_a_word(rng: Random) -> Iterator[Case]:
    """One word begins another. Either may be inserted first."""
    for _ in range(40):
        word = distinct(rng, rng.randint(3, 5))
        words = rng.sample([word, word[: rng.randrange(1, len(word))]], 2)
        yield case(*inserting(*words), *asking(*words, word[:-1], word + word[0]))


def letters_out_of_order(rng: Random) -> Iterator[Case]:
    """The right letters, but from the middle of a word, backwards, or with one left out."""
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 5))
        other = rng.choice([word[1:], word[::-1], word[-1], word[0] + word, word[:-2] + word[-1]])
        yield case(*inserting(word), *asking(other))


def crossed_words(rng: Random) -> Iterator[Case]:
    """The beginning of one word and the end of another, with a letter in common between them."""
    for _ in range(20):
        a, b, middle, c, d = rng.sample(ascii_lowercase, 5)
        yield case(*inserting(a + middle + b, c + middle + d), *asking(a + middle + d, a + d))


def asked_again(rng: Random) -> Iterator[Case]:
    """A question must neither change the trie nor be remembered past an insert."""
    for _ in range(30):
        word = distinct(rng, rng.randint(2, 4))
        asked = rng.sample(asking(word, word[:-1]), 3)
        yield case(*asked, *asked, *inserting(rng.choice([word, word[:-1], word + "a"])), *asked)


def every_tiny_list(_: Random) -> Iterator[Case]:
    """Every list of two words of a and b up to three letters, and every question about it."""
    words = ["".join(word) for length in range(1, 4) for word in product("ab", repeat=length)]
    for chosen in product(words, repeat=2):
        yield case(*inserting(*chosen), *asking(*words))


def dense_calls(rng: Random) -> Iterator[Case]:
    for _ in range(100):
        alphabet = rng.choice(["ab", "abc", "yz"])
        calls = range(rng.randint(4, 24))
        yield case(
            *((rng.choice(METHODS), random_text(rng, alphabet, rng.randint(1, 4))) for _ in calls)
        )


def many_words(rng: Random) -> Iterator[Case]:
    """A wide trie, asked about as it grows, and then a deep one with a long shared beginning."""
    calls: list[Call] = []
    words: list[str] = []
    for _ in range(1_000):
        words.append(random_text(rng, ascii_lowercase, rng.randint(1, 12)))
        old = rng.choice(words)
        near = [old, old[: rng.randint(1, len(old))], with_letter_changed(old, len(old) - 1)]
        calls += *inserting(words[-1]), *asking(rng.choice(near))
    yield case(*calls, *asking(*words[:50]))
    head = random_text(rng, ascii_lowercase, 300)
    words = [head + random_text(rng, "ab", rng.randint(1, 6)) for _ in range(40)]
    yield case(*inserting(*words[:20]), *asking(*words))


def many_prefixes(rng: Random) -> Iterator[Case | Pair]:
    """All the words begin alike, so no bucket is small, and most prefixes fail at their end."""
    for count in 1_400, 4_000, MOST_CALLS // 2:
        head = distinct(rng, 3)
        stems = [head + "".join(rest) for rest in product(distinct(rng, 12), repeat=4)]
        rng.shuffle(stems)
        words, absent = stems[:count], stems[count:]
        asked: list[Call] = [(STARTS_WITH, stem) for stem in rng.choices(absent, k=count - 400)]
        asked += asking(*words[:50], *words[-50:], *(word[:-1] for word in words[:100]))
        if count == MOST_CALLS // 2:
            yield case(*inserting(*words), *asked)
        else:
            control = [case(*inserting(*words), *asked[:2]), case(*inserting(*words[:2]), *asked)]
            about = "the same calls, split so that only two words are asked about"
            yield Pair([case(*inserting(*words), *asked)], control, about)


def texts(case: Case) -> Iterable[str]:
    return (call[1] for call in calls_in(case) if call[0] in METHODS)


PROBLEM = Definition(
    title="Implement Trie",
    leetcode=208,
    order=65,
    difficulty="medium",
    technique="a trie",
    track="Tries",
    signature=Signature(
        "Trie",
        operations=[
            Operation(INSERT, {"word": STRING}),
            Operation(SEARCH, {"word": STRING}, returns=BOOL),
            Operation(STARTS_WITH, {"prefix": STRING}, returns=BOOL),
        ],
    ),
    bounds=[
        call_bound(MOST_CALLS),
        Span("letters in a word or a prefix", 1, LONGEST, lambda case: map(len, texts(case))),
        Rule(
            "every letter is a to z", lambda case: set().union(*texts(case)) <= set(ascii_lowercase)
        ),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("empty_trie", Group.EDGES, "a question to an empty trie", empty_trie, 1.0),
        Family("every_letter", Group.EDGES, "a test of each letter", every_letter, 1.0),
        Family("repeated_words", Group.EDGES, "a word or a letter repeated", repeated_words, 1.0),
        Family("long_runs", Group.EDGES, "a long run of letters or of inserts", long_runs, 1.0),
        Family("longest_word", Group.EDGES, "a very long word", longest_word, 2.0),
        Family("colliding_words", Group.EDGES, "a word with another's hash", colliding_words, 1.0),
        Family("words_are_found", Group.SMALL, "a word that was inserted", words_are_found, 1.0),
        Family("prefix_is_no_word", Group.SMALL, "a word's beginning", prefix_is_no_word, 1.0),
        Family("same_first_letter", Group.SMALL, "two words that fork", same_first_letter, 1.0),
        Family("word_inside_a_word", Group.SMALL, "a word in another", word_inside_a_word, 1.0),
        Family(
            "letters_out_of_order",
            Group.SMALL,
            "a word with its letters out of order",
            letters_out_of_order,
            1.0,
        ),
        Family("crossed_words", Group.SMALL, "a mix of two words", crossed_words, 1.0),
        Family("asked_again", Group.SMALL, "a question asked again", asked_again, 1.0),
        Family("every_tiny_list", Group.SMALL, "a tiny list of words", every_tiny_list, 1.5),
        Family("dense_calls", Group.SMALL, "a list of calls with few letters", dense_calls, 1.0),
        Family("many_words", Group.LARGE, "a trie of many words", many_words, 3.0),
        Family(
            "many_prefixes",
            Group.SPEED,
            "a trie of many words that is asked about as many prefixes",
            many_prefixes,
            budget_s=3.0,
        ),
    ],
    fingerprint="051983fa665c72a3",
)
