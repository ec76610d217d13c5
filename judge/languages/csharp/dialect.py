"""How repairs are written in C#."""

from functools import partial

from judge.languages import complaints
from judge.languages.csharp import prepare
from judge.languages.dialect import EARLY_CAST, LETTERS_AS_INDEXES, Dialect, Rewrite, SharedBuild
from judge.model.repair import Concern, Cost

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
    *LETTERS_AS_INDEXES,
    EARLY_CAST,
    Rewrite(
        "$a[$b] = new $c()",
        "$a.TryAdd($b, new $c())",
        complaints.CHILD_REPLACED,
        Cost.POSSIBLE,
        Concern.EXISTING_CHILD,
    ),
    Rewrite("$a.Add($b, $c)", "$a.TryAdd($b, $c)", "adds a key that may be there already"),
    Rewrite(
        "$a.Remove($b)", "$a.RemoveAt($a.Count - 1)", complaints.WRONG_ITEM_REMOVED, Cost.POSSIBLE
    ),
    Rewrite("$a.Reverse()", "$a", complaints.WRONG_END, Cost.POSSIBLE),
    Rewrite("10 ^ 9", "1_000_000_000", complaints.XOR_FOR_POWER, Cost.PLAIN),
    Rewrite("struct $a {", "class $a {", complaints.PASSED_A_COPY),
)

DIALECT = Dialect(
    step="KataVariant.Step()",
    lengths=["{}.Length", "{}.Length", "{}.Count"],
    maximum="Math.Max({}, {})",
    declare="var {} = {}",
    contains=[
        (f"{{}}.{name}({{}})", f"!{{}}.{name}({{}})") for name in ("Contains", "ContainsKey")
    ],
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
    shared_build=SharedBuild(
        "KataVariant.Chosen",
        "throw new System.Exception();",
        partial(prepare, debug=True),
        _VARIANT,
    ),
    by_identity=[".Contains(new[] {$a, $b})", ".Contains(new int[] {$a, $b})"],
    wide_integer="long",
)
