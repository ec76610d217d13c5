"""Maximum XOR: its signature, bounds and hidden tests.

The tests have few inputs, since some correct solutions allocate room for the bounds in every call.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, islice, product
from random import Random

from judge.kit import INT, Case, Definition, Family, Group, Pair, Signature, Span, list_of
from judge.kit.capacity import capacity_test

MOST_NUMBERS, BITS = 200_000, 31
LARGEST = 2**BITS - 1


def case(*nums: int) -> Case:
    return {"nums": list(nums)}


def best_pair(nums: list[int]) -> int:
    return max(one ^ other for one, other in product(nums, repeat=2))


def lists_where(rng: Random, holds: Callable[[list[int]], bool]) -> Iterator[Case]:
    drawn = (rng.sample(range(2 ** rng.randint(3, 6)), rng.randint(3, 6)) for _ in range(10**6))
    return (case(*nums) for nums in islice(filter(holds, drawn), 45))


def examples(_: Random) -> Iterator[Case]:
    yield from (case(12, 9, 2, 13), case(9, 12, 4), case(7))


def one_value(_: Random) -> Iterator[Case]:
    """The answer is 0, which a search for a different number never finds."""
    for number, copies in product([0, 1, 6, 2**30, LARGEST], [1, 2, 3]):
        yield case(*[number] * copies)


def every_bit(_: Random) -> Iterator[Case]:
    """Two numbers that differ in one bit alone, and a power of two beside the number below it."""
    for bit in (2**place for place in range(BITS)):
        yield from (case(0, bit), case(LARGEST, LARGEST ^ bit), case(bit, bit - 1))


def highest_bit(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        low = [rng.getrandbits(rng.choice([2, 30])) for _ in range(rng.randint(2, 4))]
        yield case(*rng.sample([2**30 | low[0], *low[1:]], len(low)))


def different_lengths(rng: Random) -> Iterator[Case]:
    """Words of bits that are not padded to one length do not line up."""
    for _ in range(45):
        yield case(*(rng.getrandbits(rng.randint(1, BITS)) for _ in range(rng.randint(2, 6))))


def every_place(rng: Random) -> Iterator[Case]:
    """The one best pair, at each two places in the list."""
    for places in product(range(5), repeat=2):
        nums, (one, other) = [16 | n for n in rng.sample(range(1, 15), 5)], places
        nums[one], nums[other] = 32 | 21, 10
        yield case(*nums)


def repeated_numbers(rng: Random) -> Iterator[Case]:
    for copies in 2, 3, 4, 256:  # A count that is kept in a byte comes round to zero.
        nums = rng.sample(range(64), 4)
        yield case(*nums * copies)


def largest_is_not_used(rng: Random) -> Iterator[Case]:
    return lists_where(rng, lambda nums: max(max(nums) ^ n for n in nums) < best_pair(nums))


def low_bits_mislead(rng: Random) -> Iterator[Case]:
    """Each number of the best pair has another partner that differs from it in a lower bit."""

    def misleads(nums: list[int]) -> bool:
        from_below = (max((one ^ n for n in nums), key=lambda x: f"{x:06b}"[::-1]) for one in nums)
        return max(from_below) < best_pair(nums)

    return lists_where(rng, misleads)


def every_tiny_list(_: Random) -> Iterator[Case]:
    """Every set of two or three numbers below 8."""
    for count in 2, 3:
        yield from (case(*nums) for nums in combinations(range(8), count))


def dense_lists(rng: Random) -> Iterator[Case]:
    for _ in range(55):
        bits = rng.randint(4, 10)
        yield case(*(rng.getrandbits(bits) for _ in range(rng.randint(3, 12))))


def close_calls(rng: Random) -> Iterator[Case]:
    """The high bits tie, so the low ones decide. A float or a short mask would lose them."""
    for _ in range(40):
        high, free = rng.getrandbits(BITS), rng.randint(3, 8)
        sides = rng.choices([high, high ^ rng.choice([0, LARGEST, 2**30])], k=rng.randint(3, 8))
        yield case(*(side ^ rng.getrandbits(free) for side in sides))


def full_range(rng: Random) -> Iterator[Case]:
    """In the longest, the best pair is far from both ends, in the list and in sorted order."""
    for count in 20, 50, 100, 300, 1_500:
        yield case(*(rng.getrandbits(BITS) for _ in range(count)))


def clusters(rng: Random) -> Iterator[Case]:
    """Close numbers abound, so the best partner is far from a number's opposite in sorted order."""
    for count, groups in product([40, 300], [2, 3]):
        centres = [rng.getrandbits(BITS) for _ in range(groups)]
        yield case(*(rng.choice(centres) ^ rng.getrandbits(14) for _ in range(count)))
    for _ in range(3):  # Very many pairs tie in their high bits, and one number decides.
        nums = [high << 16 for high in range(256)]
        nums[rng.randrange(64, 192)] |= 1
        yield case(*nums)


def largest_trie(rng: Random) -> Iterator[Case]:
    """The high bits are a counter read backwards, so the trie branches as early as it can.

    Only the last two differ in every bit, since the others have an even number of ones.
    """
    yield case(*[1, 2] * 2**16)  # A count that is kept in 16 bits comes round to zero.
    highs = (int(f"{count:018b}"[::-1], 2) for count in range(MOST_NUMBERS - 1))
    halves = (high << 12 | rng.getrandbits(12) for high in highs)
    nums = [n << 1 | n.bit_count() % 2 for n in halves]
    yield case(*nums, nums[-1] ^ LARGEST)


def many_numbers(rng: Random) -> Iterator[Case | Pair]:
    """Each number has the same highest bit, and an even number of ones below it.

    So no XOR is near a sum or has all its bits set, and a search through the pairs cannot stop
    early. The short lists need more trie nodes than the long one, which offsets its cache misses.
    """
    for count, bits, pieces in (3_200, 12, 24), (22_400, 15, 64):
        halves = sorted(rng.sample(range(2**bits), count), key=lambda n: n >> 8)
        nums = [2 << bits | n << 1 | n.bit_count() % 2 for n in halves]
        control = [case(*nums[start::pieces]) for start in range(pieces)]
        yield Pair([case(*nums)], control, f"the same numbers in {pieces} short lists")
    # Its numbers are small, so that it is quick. The best pair has the last number in it.
    yield case(*rng.choices([0, 3], k=MOST_NUMBERS - 1), 4)


PROBLEM = Definition(
    title="Maximum XOR",
    leetcode=421,
    order=110,
    difficulty="medium",
    technique="a trie of bits",
    track="Tries",
    signature=Signature("findMaximumXOR", {"nums": list_of(INT)}, INT),
    bounds=[
        Span("numbers", 1, MOST_NUMBERS, lambda case: [len(case["nums"])]),
        Span("each number", 0, LARGEST, lambda case: case["nums"]),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_value", Group.EDGES, "a list with only one value", one_value, 1.0),
        Family("every_bit", Group.EDGES, "a pair that differs in few bits", every_bit, 3.0),
        Family("highest_bit", Group.EDGES, "a list with a number of 31 bits", highest_bit, 1.0),
        Family("different_lengths", Group.EDGES, "a mix of sizes", different_lengths, 1.0),
        Family("every_place", Group.EDGES, "a list with only one best pair", every_place, 1.0),
        Family("repeated_numbers", Group.EDGES, "a list with repeats", repeated_numbers, 1.0),
        Family(
            "largest_is_not_used",
            Group.SMALL,
            "a list whose best pair lacks its largest number",
            largest_is_not_used,
            1.0,
        ),
        Family(
            "low_bits_mislead",
            Group.SMALL,
            "a list whose low bits suggest the wrong pair",
            low_bits_mislead,
            1.0,
        ),
        Family("every_tiny_list", Group.SMALL, "a tiny list", every_tiny_list, 3.0),
        Family("dense_lists", Group.SMALL, "a short list of small numbers", dense_lists, 2.0),
        Family("close_calls", Group.SMALL, "a list whose high bits tie", close_calls, 1.5),
        Family("full_range", Group.LARGE, "a list of large random numbers", full_range, 2.0),
        Family("clusters", Group.LARGE, "a list of numbers that lie close", clusters, 2.0),
        capacity_test(largest_trie, 2.0, spares=["python"]),
        Family(
            "many_numbers",
            Group.SPEED,
            "a list of thousands of different numbers",
            many_numbers,
            budget_s=5.0,
        ),
    ],
    fingerprint="ff7c4824058b6d14",
)
