"""How repairs are written in C#."""

from functools import partial

from judge.languages import complaints
from judge.languages.csharp import prepare
from judge.languages.dialect import Dialect, Rewrite, Switch
from judge.model.repair import Concern

# The harness finds it by its name, since a submission is not compiled against the harness.
_VARIANT = """
static class KataVariant {
    public static int Chosen;
    public static long Left = long.MaxValue;
    public static bool Step() {
        System.Runtime.CompilerServices.RuntimeHelpers.EnsureSufficientExecutionStack();
        return Left-- > 0 ? true : throw new System.TimeoutException();
    }
}
"""
_REWRITES = (
    Rewrite("(int) $a % $b", "(int)($a % $b)", complaints.CAST_TOO_EARLY, 0, Concern.WIDTH),
    Rewrite(
        "$a[$b] = new $c()",
        "$a.TryAdd($b, new $c())",
        complaints.CHILD_REPLACED,
        2,
        Concern.EXISTING_CHILD,
    ),
    Rewrite("$a.Add($b, $c)", "$a.TryAdd($b, $c)", "adds a key that may be there already"),
    Rewrite("$a.Remove($b)", "$a.RemoveAt($a.Count - 1)", "removes the wrong item", 2),
    Rewrite("$a.Reverse()", "$a", complaints.WRONG_END, 2),
    Rewrite("10 ^ 9", "1_000_000_000", "uses ^, which is exclusive or", 0),
    Rewrite("struct $a {", "class $a {", complaints.PASSED_A_COPY),
)

DIALECT = Dialect(
    step="KataVariant.Step()",
    lengths=["{}.Length", "{}.Count"],
    maximum="Math.Max({}, {})",
    declare="var {} = {}",
    contains=["{}.Contains({})", "{}.ContainsKey({})"],
    is_empty=["{}.Count == 0"],
    inverses=[
        ("$a.Add($b)", "$a.Remove($b)"),
        ("$a.Add($b)", "$a.RemoveAt($a.Count - 1)"),
        ("$a.Append($b)", "$a.Length--"),
        ("$a.Push($b)", "$a.Pop()"),
    ],
    synonyms=[
        "AddFirst AddLast",
        "RemoveFirst RemoveLast",
        "Add Remove",
        "Dequeue Peek Pop",
        "Min Max",
        "Any All",
        "StartsWith EndsWith Equals",
    ],
    copies=["[.. {}]", "{}.ToList()"],
    reversals=["{}.Reverse()"],
    discards=["{}.Remove({})"],
    rewrites=_REWRITES,
    switch=Switch(
        "KataVariant.Chosen",
        "throw new System.Exception();",
        partial(prepare, debug=True),
        _VARIANT,
    ),
    wide_cast="(long){}",
)
