"""How Increasing Paths' mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom, WrongAnswers

MODULUS = 1_000_000_007


def slope(tooth: int) -> list[Case]:
    """A slope that drops back every `tooth` steps."""
    return [{"grid": [[1 + (r + c) % tooth for c in range(20)] for r in range(20)]}]


SYMPTOMS: dict[str, Symptom] = {
    "not_memoised": Slowdown(provoking=slope(40), control=slope(2)),
    "modulus_forgotten": WrongAnswers(lambda _, expected, got: (got - expected) % MODULUS == 0),
}
