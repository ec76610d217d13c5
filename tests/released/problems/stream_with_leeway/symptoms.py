from judge.kit import Slowdown

SYMPTOMS = {
    "forward_trie": Slowdown(
        provoking=[{"words": ["a" * 199 + "b"], "stream": "a" * 4_000}] * 2,
        control=[{"words": ["c" + "a" * 198 + "b"], "stream": "a" * 4_000}] * 2,
    ),
}
