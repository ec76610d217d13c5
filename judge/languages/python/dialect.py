"""How repairs are written in Python."""

from judge.languages import complaints
from judge.languages.dialect import Dialect, Rewrite
from judge.model.program import Program
from judge.model.repair import Concern, Cost

_UNSORTED = "goes through its items unsorted, and their order matters"
_CHANGED_MEANWHILE = "loops over something that changes meanwhile"
_KEY_MAY_BE_MISSING = "looks up a key that may not be there"
_RETURNS_NONE = "uses the result of a method that returns None"
_TWO_VALUES = "passes two values where one is expected"
_TAKEN_FROM_THE_WRONG_END = "takes an item from the wrong end"
_REMOVED_KEY_MAY_BE_MISSING = "removes a key that may not be there"
_REWRITES = (
    Rewrite("in $n", "in range($n)", "loops over a number, and not over a range", Cost.PLAIN),
    Rewrite("$n / $m", "$n // $m", complaints.NOT_ROUNDED),
    Rewrite(", $t)", ", $t[1:])", complaints.WHOLE_WORD, Cost.UNLIKELY),
    Rewrite(", $t,", ", $t[1:],", complaints.WHOLE_WORD, Cost.UNLIKELY),
    Rewrite("$a in $t", "$t.startswith($a)", "looks anywhere in a word, not only at its start"),
    Rewrite("$a in $t", "$t.endswith($a)", "looks anywhere in a word, not only at its end"),
    Rewrite(
        "in $s:", "in $s.values():", "loops over the keys where it needs the values", Cost.POSSIBLE
    ),
    Rewrite(
        "$a.add($b)",
        "$a = $a | {$b}",
        "changes the one set that every branch shares",
        Cost.UNLIKELY,
    ),
    Rewrite("[$a] * $b", "[$a for _ in range($b)]", complaints.ROWS_SHARED),
    Rewrite("10 ^ 9", "10 ** 9", "uses ^, which is exclusive or in Python", Cost.PLAIN),
    Rewrite("1e9", "10 ** 9", "uses a float, which cannot hold a large count exactly"),
    Rewrite(
        "[$a, $b]",
        "($a, $b)",
        "uses a list for a cell, and a list never equals a tuple",
        Cost.LIKELY,
        Concern.MARK,
    ),
    Rewrite(
        "($a, $b)",
        "[$a, $b]",
        "uses a tuple for a cell, and a tuple never equals a list",
        Cost.UNLIKELY,
    ),
    Rewrite("set($a)", "{$a}", "makes a set of the parts of a value, not of the value"),
    Rewrite("deque($a)", "deque([$a])", "makes a queue of the parts of a value, not of the value"),
    Rewrite(
        "list($a)", "[$a]", "makes a list of the parts of a value, not of the value", Cost.UNLIKELY
    ),
    Rewrite("$a.add($b, $c)", "$a.add(($b, $c))", _TWO_VALUES, Cost.PLAIN),
    Rewrite("$a.append($b, $c)", "$a.append(($b, $c))", _TWO_VALUES, Cost.PLAIN),
    Rewrite("$a.remove($b, $c)", "$a.remove(($b, $c))", _TWO_VALUES, Cost.PLAIN),
    Rewrite("sorted($a)", "$a.sort()", complaints.RESULT_DROPPED),
    Rewrite("reversed($a)", "$a.reverse()", complaints.RESULT_DROPPED, Cost.POSSIBLE),
    Rewrite("$a.reverse()", "$a[::-1]", _RETURNS_NONE),
    Rewrite("$a.sort()", "sorted($a)", _RETURNS_NONE, Cost.POSSIBLE),
    Rewrite("$a[:-1]", "$a[::-1]", complaints.WRONG_SLICE, Cost.LIKELY, Concern.REVERSAL),
    Rewrite("$a[::-1]", "$a", complaints.WRONG_END, Cost.POSSIBLE),
    Rewrite("reversed($a)", "$a", complaints.WRONG_END, Cost.POSSIBLE),
    Rewrite("$a[$b:]", "$a[:$b]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[:$b]", "$a[$b:]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[$b:]", "$a[-$b:]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[:$b]", "$a[-$b:]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$t[$b]", "$t[$b:]", "takes one letter where it needs more", Cost.REMOTE),
    Rewrite("$a.pop()", "$a.pop(0)", _TAKEN_FROM_THE_WRONG_END, Cost.POSSIBLE),
    Rewrite("$a.pop($b)", "$a.pop()", _TAKEN_FROM_THE_WRONG_END, Cost.POSSIBLE),
    Rewrite("$a.pop($b)", "$a.pop($b, None)", _REMOVED_KEY_MAY_BE_MISSING, Cost.POSSIBLE),
    Rewrite("del $a[$b]", "$a.pop($b, None)", _REMOVED_KEY_MAY_BE_MISSING, Cost.POSSIBLE),
    Rewrite("$a.append($b)", "$a.insert(0, $b)", "adds an item at the wrong end", Cost.REMOTE),
    Rewrite("$a[$b]", "$a.get($b)", _KEY_MAY_BE_MISSING, Cost.UNLIKELY),
    Rewrite("$a[$b]", "$a.setdefault($b, {})", _KEY_MAY_BE_MISSING, Cost.REMOTE),
    Rewrite("$a.get($b)", "$a.pop($b, None)", complaints.WORD_NOT_TAKEN, Cost.POSSIBLE),
    Rewrite(
        "$a[$b] = {}",
        "$a.setdefault($b, {})",
        complaints.CHILD_REPLACED,
        Cost.LIKELY,
        Concern.EXISTING_CHILD,
    ),
    Rewrite(
        "$a.setdefault($b, $c)",
        "$a = $a.setdefault($b, $c)",
        complaints.RESULT_DROPPED,
        Cost.POSSIBLE,
    ),
    Rewrite("return $a", "return list(set($a))", complaints.ITEM_REPEATED, Cost.REMOTE),
    Rewrite("return $a", "return list($a)", complaints.WRONG_TYPE, Cost.UNLIKELY),
    Rewrite("return $a", "return bool($a)", complaints.WRONG_TYPE, Cost.UNLIKELY),
    Rewrite(
        "$a in $b", "$b.get($a)", "asks whether the key is there, not what it holds", Cost.UNLIKELY
    ),
    Rewrite(
        "$b.get($a)", "$a in $b", "asks what the key holds, not whether it is there", Cost.POSSIBLE
    ),
    Rewrite("$a[$b]", "$b in $a", _KEY_MAY_BE_MISSING, Cost.REMOTE),
    Rewrite("max($a)", "max($a, default=0)", "takes the largest of what may be nothing"),
    Rewrite("in $s", "in list($s)", _CHANGED_MEANWHILE, Cost.UNLIKELY),
    Rewrite("list(", "sorted(", _UNSORTED, Cost.POSSIBLE),
    Rewrite("in $s:", "in sorted($s):", _UNSORTED, Cost.REMOTE),
    Rewrite("sorted($a)", "sorted($a, reverse=True)", "sorts in the wrong order", Cost.POSSIBLE),
    Rewrite(
        "len($s)", "max(map(len, $s))", "counts the words where it needs their length", Cost.REMOTE
    ),
    Rewrite(
        "$s = $b",
        "$s[:] = $b",
        "gives the name a new list, and the caller's stays as it was",
        Cost.UNLIKELY,
        Concern.IN_PLACE,
    ),
    Rewrite("$a = $a.$b($c)", "$a.$b($c)", _RETURNS_NONE),
    Rewrite("$a.append($b)", "$a + [$b]", _RETURNS_NONE, Cost.UNLIKELY),
    Rewrite("$a.add($b)", "$a | {$b}", _RETURNS_NONE, Cost.UNLIKELY),
    Rewrite("$s + $b", "$s + [$b]", "joins a list to an item", Cost.REMOTE),
    Rewrite("$s += $b", "$s.append($b)", "adds the parts of a value, not the value", Cost.UNLIKELY),
    Rewrite("$s += $b", "$s = $s + $b", "changes a list that its caller still uses", Cost.POSSIBLE),
    Rewrite(
        "$s == $b",
        "tuple($s) == tuple($b)",
        "compares a list with a tuple, which are never equal",
        Cost.REMOTE,
    ),
    Rewrite("{}", "set()", "makes a dictionary where it needs a set", Cost.POSSIBLE),
    Rewrite(
        "$a is $b",
        "$a == $b",
        "compares by identity where it needs to compare values",
        Cost.POSSIBLE,
    ),
    Rewrite("range($a, $b)", "range($a, $b, -1)", "counts in the wrong direction", Cost.POSSIBLE),
    Rewrite("range($s)", "range(len($s))", "counts up to something that is not a number"),
)


def _guarded(program: Program) -> Program:
    return program._replace(variables={**program.variables, "GRIDKATA_GUARD": "1"})


DIALECT = Dialect(
    step="_kata_step()",
    lengths=["len({})"],
    maximum="max({}, {})",
    declare="{} = {}",
    contains=[("{1} in {0}", "{1} not in {0}")],
    is_empty=["not {}"],
    inverses=[
        ("$a.add($b)", "$a.remove($b)"),
        ("$a.add($b)", "$a.discard($b)"),
        ("$a.append($b)", "$a.pop()"),
        ("$a += [$b]", "$a.pop()"),
        ("$a[$b] = True", "del $a[$b]"),
        ("$a += $b", "$a = $a[:-1]"),
    ],
    synonyms=[
        "append appendleft add extend",
        "pop popleft",
        "remove discard add",
        "get pop setdefault",
        "min max sum",
        "any all",
        "startswith endswith",
        "keys values items",
        "global nonlocal",
    ],
    copies=["{}[:]", "list({})", "[row[:] for row in {}]"],
    reversals=["reversed({})"],
    discards=["del {}[{}]", "{}.discard({})"],
    rewrites=_REWRITES,
    guard=lambda: _guarded,
    true="True",
    false="False",
    null="None",
    both="and",
    either="or",
    negation="not ",
    branch="if {}:",
    letter='"{}"',
    has_braces=False,
    declares_variables=False,
    has_negative_indexes=True,
    is_null=("{} is None", "{} is not None"),
    own_object="self",
    takes_its_object=True,
    initialiser="def __init__(self):",
    outer_variable=["nonlocal", "global"],
)
