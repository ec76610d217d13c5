"""Stream of Characters: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random
from string import ascii_lowercase

from judge.kit import (
    BOOL,
    CHAR,
    STRING,
    Case,
    Definition,
    Family,
    Group,
    Method,
    Pair,
    Rule,
    Signature,
    Span,
    list_of,
)
from judge.kit.capacity import capacity_test, unrelated_words
from judge.kit.grids import random_text
from judge.kit.look_alikes import same_hashes

MOST_WORDS, LONGEST, MOST_QUERIES = 2_000, 200, 40_000
BLOCK_MOVE_S = 0.022
"""Moving the stream as one block of bytes in each query takes less, which does not matter."""


def case(words: Iterable[str], stream: str) -> Case:
    return {"words": list(words), "stream": stream}


def distinct(rng: Random, length: int) -> str:
    return "".join(rng.sample(ascii_lowercase, length))


def stream_of(rng: Random, words: list[str], alphabet: str, length: int) -> str:
    """Whole words, words that lack one end, and stray letters. It ends on a whole word."""
    pieces, written = [], 0
    while written < length:
        word = rng.choice(words)
        pieces.append(rng.choice([word, word[1:], word[:-1], rng.choice(alphabet)]))
        written += len(pieces[-1])
    return ("".join(pieces) + rng.choice(words))[-length:]


def examples(_: Random) -> Iterator[Case]:
    yield case(["ode", "dex", "code"], "codex")
    yield case(["aba"], "ababaa")


def one_letter(_: Random) -> Iterator[Case]:
    for words, stream in product([["a"], ["z"], ["aa"], ["az", "z"]], ["a", "z", "aaz"]):
        yield case(words, stream)


def every_letter(_: Random) -> Iterator[Case]:
    """No letter is safe to pad the stream with, and no word is safe to use as a key."""
    for letter in ascii_lowercase:
        yield case([letter], ascii_lowercase)
        yield case([letter + "q", letter * 2], "q" + letter * 2)
    yield case(["end", "dne", "xend", "word"], "dnexendrowordx")


def repeated_words(rng: Random) -> Iterator[Case]:
    for copies in 2, 3, 4, 256:  # A count that is kept in a byte comes round to zero.
        word = distinct(rng, 3)
        yield case([word] * copies + [word[1] * 2], word * 2 + word[1] * 2)


def longest_word(rng: Random) -> Iterator[Case]:
    """A long word at the stream's very start and very end, and with one end spoilt."""
    for length in 16, 33, 65, 101, 129, LONGEST - 1, LONGEST:
        word = random_text(rng, "abcdefg", length)
        others = rng.choice([[], ["zz"], [word[:9] + "z"]])
        yield case([*others, word], word + "x" + word[1:] + word[:-1] + "x" + word)
        yield case([word, *others], word[1:])
    yield case(["a" * (LONGEST - 1) + "b", "aac"], "a" * (LONGEST - 1) + "c")


def colliding_words(rng: Random) -> Iterator[Case]:
    for word, others in same_hashes(rng, LONGEST):
        yield case(others, word + others[0])
    word = random_text(rng, "abcdefg", LONGEST)
    yield case([word[:at] + "z" + word[at + 1 :] for at in (1, 30, 70, 100, 130, 170, 198)], word)


def overlaps(rng: Random) -> Iterator[Case]:
    """A match that begins inside the one before it."""
    for _ in range(40):
        text, cut = distinct(rng, 7), rng.randint(2, 4)
        yield case([text[:cut], text[rng.randint(1, cut - 1) : rng.randint(cut + 1, 7)]], text)


def false_starts(rng: Random) -> Iterator[Case]:
    """A match that begins inside one that comes to nothing."""
    for _ in range(40):
        text = distinct(rng, 8)
        start, cut = sorted(rng.sample(range(1, 5), 2))
        words = [text[: cut + 1] + text[-1], text[start : rng.randint(cut + 2, 7)]]
        yield case(rng.sample(words, 2), text[:-1])


def nested_words(rng: Random) -> Iterator[Case]:
    """A short word ends a long one, of which the stream holds only a part."""
    for _ in range(40):
        text = distinct(rng, rng.randint(5, 8))
        word, cut = text[1:], rng.randint(2, len(text) - 2)
        yield case(rng.sample([word, word[cut:]], 2), text[0] + word[1:] + word)


def inner_words(rng: Random) -> Iterator[Case]:
    """A short word begins a long one, or lies in the middle of it."""
    for _ in range(40):
        word = distinct(rng, rng.randint(4, 8))
        start, end = sorted(rng.sample(range(len(word)), 2))
        yield case(rng.sample([word, word[start:end]], 2), word)


def every_tiny_list(_: Random) -> Iterator[Case]:
    """Every list of one or two words of a and b, up to four letters long."""
    words = ["".join(word) for length in range(1, 5) for word in product("ab", repeat=length)]
    stream = "aaaaabaaabbaababaabbbababbabbbbbaaaa"  # Holds each run of five letters once.
    for number, chosen in enumerate([*combinations(words, 1), *combinations(words, 2)]):
        start = number % 32
        yield case(chosen[:: -1 if number % 2 else 1], (stream[:32] * 3)[start : start + 36])


def dense_streams(rng: Random) -> Iterator[Case]:
    for _ in range(150):
        alphabet = rng.choice(["ab", "abc", "wxyz"])
        words = [random_text(rng, alphabet, rng.randint(2, 7)) for _ in range(rng.randint(1, 6))]
        yield case(words, stream_of(rng, words, alphabet, rng.randint(5, 30)))


def most_words(rng: Random) -> Iterator[Case]:
    """The most words, many of them of the greatest length."""
    head, tail = (random_text(rng, ascii_lowercase, LONGEST - 3) for _ in range(2))
    marks = ["".join(three) for three in product(ascii_lowercase[:13], repeat=3)]
    chosen = rng.sample(marks, MOST_WORDS)
    words = [head + mark for mark in chosen[:60]] + [mark + tail for mark in chosen[60:120]]
    words += [mark + random_text(rng, "nopq", 4) for mark in chosen[120:]]
    yield case(words, words[-1] + words[0] + stream_of(rng, words, ascii_lowercase, 1_500))


def largest_trie(rng: Random) -> Iterator[Case]:
    words = unrelated_words(rng, MOST_WORDS, LONGEST)
    yield case(words, "".join(words[:: MOST_WORDS // 4]) + words[-2][1:] + words[-1])


def longest_stream(rng: Random) -> Iterator[Case | Pair]:
    """In the last, the longest word ends just past each round number, where a buffer may wrap."""
    same, other = rng.sample(ascii_lowercase, 2)
    # A piece is long enough to fill a window, which a correct solution may copy in each query.
    words, piece = [other + same * 3], other + same * 999
    for count in 14, MOST_QUERIES // len(piece):
        provoking, control = [case(words, piece * count)], [case(words, piece)] * count
        about = f"the same letters in {count} short streams"
        yield Pair(provoking, control, about, trifle_s=BLOCK_MOVE_S)
    words = [random_text(rng, "abcdef", length) for length in (3, 4, 4, 9, 9, 30)]
    block = stream_of(rng, words, "abcdef", 3_001)
    stream, longest = (block * 14)[-MOST_QUERIES:], random_text(rng, "uvwxyz", LONGEST)
    for end in *(2**power for power in (9, 12, 13, 14, 15)), 1_000, 2_000, 10_000, 20_000:
        stream = stream[: end + 2 - LONGEST] + longest + stream[end + 2 :]
    yield case([*words, longest], stream)


def long_near_miss(rng: Random) -> Iterator[Pair]:
    for length, count in (5_000, 1), (30_000, 3):
        same, last, other = rng.sample(ascii_lowercase, 3)
        word, stream = same * (LONGEST - 1) + last, same * length + last
        provoking, control = case([word], stream), case([other + word[1:]], stream)
        about = "the same stream with a word that begins with another letter"
        yield Pair([provoking] * count, [control] * count, about)


def many_near_misses(rng: Random) -> Iterator[Pair]:
    """Every word starts and ends with the stream's letter, so no bucket of words is small."""
    same, *others = rng.sample(ascii_lowercase, 14)
    middles = rng.sample(list(product(others, repeat=3)), MOST_WORDS)
    words = [same + "".join(middle) + same for middle in middles]
    for count, length in (500, 2_500), (MOST_WORDS, 12_000):
        some, stream = words[:count], same * length + words[count - 1]
        control = [case(some, same), case(some[:2], stream)]
        yield Pair([case(some, stream)], control, "the same stream with only two of the words")


def only_small_letters(case: Case) -> bool:
    return set(case["stream"]).union(*case["words"]) <= set(ascii_lowercase)


PROBLEM = Definition(
    title="Stream of Characters",
    leetcode=1032,
    order=90,
    difficulty="hard",
    technique="a trie of reversed words",
    track="Tries",
    is_core=True,
    signature=Signature(
        "StreamChecker",
        {"words": list_of(STRING)},
        returns=BOOL,
        method=Method("query", "letter", takes=CHAR, feed="stream"),
    ),
    bounds=[
        Span("words", 1, MOST_WORDS, lambda case: [len(case["words"])]),
        Span("letters in a word", 1, LONGEST, lambda case: map(len, case["words"])),
        Span("letters in the stream", 1, MOST_QUERIES, lambda case: [len(case["stream"])]),
        Rule("every letter is a to z", only_small_letters),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_letter", Group.EDGES, "a word or a stream of one letter", one_letter, 1.0),
        Family("every_letter", Group.EDGES, "a test of each letter", every_letter, 1.0),
        Family("repeated_words", Group.EDGES, "a list that repeats a word", repeated_words, 1.0),
        Family("longest_word", Group.EDGES, "a very long word", longest_word, 1.0),
        Family("colliding_words", Group.EDGES, "a text with a word's hash", colliding_words, 1.0),
        Family("overlaps", Group.SMALL, "a stream whose matches overlap", overlaps, 1.0),
        Family("false_starts", Group.SMALL, "a match inside a failed one", false_starts, 1.0),
        Family("nested_words", Group.SMALL, "a word that ends another", nested_words, 1.0),
        Family("inner_words", Group.SMALL, "a word inside another", inner_words, 1.0),
        Family("every_tiny_list", Group.SMALL, "a tiny list of words", every_tiny_list, 3.0),
        Family("dense_streams", Group.SMALL, "a stream of few letters", dense_streams, 1.0),
        Family("most_words", Group.LARGE, "a list of 2,000 words", most_words, 3.0),
        capacity_test(largest_trie, 2.0, spares=["python"]),
        Family(
            "longest_stream",
            Group.SPEED,
            "a stream of many thousands of letters",
            longest_stream,
            budget_s=3.0,
            beyond_leetcode=True,
        ),
        Family(
            "many_near_misses",
            Group.SPEED,
            "a long list of words that all end with the letter that keeps arriving",
            many_near_misses,
            budget_s=3.0,
        ),
        Family(
            "long_near_miss",
            Group.SPEED,
            "a stream in which every letter could be the start of one very long word",
            long_near_miss,
            budget_s=3.0,
            beyond_leetcode=True,
        ),
    ],
    fingerprint="d2dfb5dcbed5c2fb",
)
