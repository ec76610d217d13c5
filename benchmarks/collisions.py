"""Write judge/kit/collisions.txt: for each usual rolling hash, a change of letters that it misses.

python -m benchmarks.collisions
"""

from fractions import Fraction
from itertools import product
from pathlib import Path

from judge.kit import look_alikes

BASES = (
    *(7, 10, 11, 13, 17, 19, 23, 26, 27, 28, 29, 30, 31, 32, 33, 37, 41, 43, 47, 53, 97),
    *(100, 101, 113, 127, 128, 131, 137, 233, 256, 257, 911, 1_313, 13_331, 1_000_003),
)
MODULI = 10**9 + 7, 10**9 + 9, 998_244_353, 2**31 - 1, 2**32, 2**61 - 1, 2**64


def unseen_change(base: int, modulus: int, length: int) -> list[int]:
    """Small numbers, not all zero, whose polynomial in the base is a multiple of the modulus."""
    basis = [[modulus] + [0] * (length - 1)]
    for power in range(1, length):
        basis.append([-pow(base, power, modulus)] + [int(i == power) for i in range(1, length)])
    return min(_reduced(basis), key=lambda row: max(map(abs, row)))


def _reduced(basis: list[list[int]]) -> list[list[int]]:
    """Lenstra, Lenstra and Lovász's reduction."""
    straight: list[list[Fraction]] = []

    def along(row: list[int], other: list[Fraction]) -> Fraction:
        return sum(a * b for a, b in zip(row, other, strict=True)) / square(other)

    def square(row: list[Fraction]) -> Fraction:
        return sum((each * each for each in row), Fraction())

    while (k := len(straight)) < len(basis):
        for j in reversed(range(k)):
            times = round(along(basis[k], straight[j]))
            basis[k] = [a - times * b for a, b in zip(basis[k], basis[j], strict=True)]
        rest, share = list(map(Fraction, basis[k])), Fraction()
        for other in straight:
            share = along(basis[k], other)
            rest = [a - share * b for a, b in zip(rest, other, strict=True)]
        if k and square(rest) < (Fraction(3, 4) - share**2) * square(straight[-1]):
            basis[k - 1], basis[k] = basis[k], basis[k - 1]
            straight.pop()
        else:
            straight.append(rest)
    return basis


def main() -> None:
    changes = set()
    for base, modulus in product(BASES, MODULI):
        change = unseen_change(base, modulus, 9 if modulus <= 2**32 else 18)
        assert max(map(abs, change)) <= look_alikes.LARGEST_CHANGE, (base, modulus)
        changes.add("".join(chr(ord("m") + step) for step in change))
    Path(look_alikes.__file__).with_name("collisions.txt").write_text(
        "\n".join(sorted(changes)) + "\n"
    )


if __name__ == "__main__":
    main()
