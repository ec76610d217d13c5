"""Stream of Characters, cut down to one speed test as fb99135 had it."""

from string import ascii_lowercase

from judge.kit import (
    BOOL,
    CHAR,
    STRING,
    Compiled,
    Definition,
    Family,
    Group,
    Method,
    Signature,
    list_of,
)


def examples(_):
    yield {"words": ["ode", "dex", "code"], "stream": "codex"}


def long_near_miss(rng):
    yield {"words": ["a" * 199 + "b"], "stream": "a" * 20_000}
    for _ in range(23):
        same, last = rng.sample(ascii_lowercase, 2)
        word = same * rng.randint(190, 199) + last
        yield {"words": [word], "stream": same * rng.randint(8_000, 8_400) + last}


PROBLEM = Definition(
    title="Stream with leeway",
    signature=Signature(
        "StreamChecker",
        {"words": list_of(STRING)},
        returns=BOOL,
        method=Method("query", "letter", takes=CHAR, feed="stream"),
    ),
    bounds=[],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family(
            "long_near_miss",
            Group.SPEED,
            "a stream in which every letter could be the start of one very long word",
            long_near_miss,
            budget_s=0.6,
            compiled=Compiled(0.11, repeats=20),
            is_even=True,
            leeway=8,
        ),
    ],
)
