"""How Maximum XOR's mistakes show in behaviour."""

from itertools import product

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers


def spread_out(count: int) -> Case:
    """Every number is even, so no XOR has all its bits set."""
    return {"nums": [n * 7_919 % count * 2 for n in range(count)]}


def lacks_high_bits(case: Case, expected: int, got: int) -> bool:
    """The answer is right for the numbers without their high bits, or is a pair chosen by those."""
    pairs = [one ^ other for one, other in product(set(case["nums"]), repeat=2)]
    for mask in (2**bits - 1 for bits in range(8, 31)):
        best = max(xor & mask for xor in pairs)
        if expected > mask and got & mask == best and (got == best or got in pairs):
            return True
    return False


def greedy_from_below(case: Case, _: int, got: int) -> bool:
    """For each number in turn, as a trie does it, or for all pairs at once, as a set does."""

    def low_bits_first(xor: int) -> str:
        return f"{xor:031b}"[::-1]

    nums = set(case["nums"])
    bests = [max((one ^ other for other in nums), key=low_bits_first) for one in nums]
    return got in (max(bests), max(bests, key=low_bits_first))


def why(case: Case, expected: int, got: int) -> Why:
    nums = set(case["nums"])
    one, width = max(n for n in nums if n ^ expected in nums), max(nums).bit_length()
    pair = one, one ^ expected, expected
    sums = "{} ^ {} is {}".format(*pair), "{} ^ {} = {}".format(*(f"{n:0{width}b}" for n in pair))
    said = f"{sums[0]}. In binary, {sums[1]}." if 1 < width <= 10 else f"{sums[0]}."
    return Why(said if any(n ^ got in nums for n in nums) else f"No pair gives {got}. {said}")


SYMPTOMS: dict[str, Symptom] = {
    "lowest_bit_first": WrongAnswers(greedy_from_below),
    "too_few_bits": WrongAnswers(lacks_high_bits),
    "last_bit_skipped": WrongAnswers(lambda _, expected, got: expected % 2 and got == expected - 1),
    "every_pair_tried": Slowdown(
        growth="One long list takes over four times as long as its numbers in many short lists.",
        miniature=spread_out(400),
    ),
}
