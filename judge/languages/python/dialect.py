"""How repairs are written in Python."""

from judge.languages import complaints
from judge.languages.dialect import Dialect, Rewrite
from judge.model.program import Program
from judge.model.repair import Concern

_UNSORTED = "goes through its items unsorted, and their order matters"
_CHANGED_MEANWHILE = "loops over something that changes meanwhile"
_DIAGONAL = "takes diagonal steps too"
_REWRITES = (
    Rewrite("[$a] * $b", "[$a for _ in range($b)]", complaints.ROWS_SHARED),
    Rewrite("$a ^ $b", "$a ** $b", "uses ^, which is exclusive or in Python"),
    Rewrite("10 ^ 9", "10 ** 9", "uses ^, which is exclusive or in Python", 0),
    Rewrite("1e9", "10 ** 9", "uses a float, which cannot hold a large count exactly"),
    Rewrite(
        "[$a, $b]",
        "($a, $b)",
        "uses a list for a cell, and a list never equals a tuple",
        1,
        Concern.MARK,
    ),
    Rewrite("($a, $b)", "[$a, $b]", "uses a tuple for a cell, and a tuple never equals a list", 3),
    Rewrite("set($a)", "{$a}", "makes a set of the parts of a value, not of the value"),
    Rewrite("deque($a)", "deque([$a])", "makes a queue of the parts of a value, not of the value"),
    Rewrite("list($a)", "[$a]", "makes a list of the parts of a value, not of the value", 3),
    Rewrite("$a.add($b, $c)", "$a.add(($b, $c))", "passes two values where one is expected", 0),
    Rewrite(
        "$a.append($b, $c)", "$a.append(($b, $c))", "passes two values where one is expected", 0
    ),
    Rewrite(
        "$a.remove($b, $c)", "$a.remove(($b, $c))", "passes two values where one is expected", 0
    ),
    Rewrite("sorted($a)", "$a.sort()", complaints.RESULT_DROPPED),
    Rewrite("reversed($a)", "$a.reverse()", complaints.RESULT_DROPPED, 2),
    Rewrite("$a.reverse()", "$a[::-1]", "uses the result of a method that returns None"),
    Rewrite("$a.sort()", "sorted($a)", "uses the result of a method that returns None", 2),
    Rewrite("$a.sort()", "$a.sort(reverse=True)", "sorts in the wrong order", 2),
    Rewrite("reverse=True", "reverse=False", "sorts in the wrong order", 2),
    Rewrite("$a[:-1]", "$a[::-1]", "takes the wrong slice", 1, Concern.REVERSAL),
    Rewrite("$a[::1]", "$a[::-1]", "takes the wrong slice", 1, Concern.REVERSAL),
    Rewrite("$a[::-1]", "$a", complaints.WRONG_END, 2),
    Rewrite("reversed($a)", "$a", complaints.WRONG_END, 2),
    Rewrite("$a[$b:]", "$a[:$b]", "takes the wrong slice", 2),
    Rewrite("$a[:$b]", "$a[$b:]", "takes the wrong slice", 2),
    Rewrite("$a[$b:]", "$a[-$b:]", "takes the wrong slice", 2),
    Rewrite("$a[:$b]", "$a[-$b:]", "takes the wrong slice", 2),
    Rewrite("$a[$b]", "$a[$b:]", "takes one item where it needs more", 4),
    Rewrite("$a.pop()", "$a.pop(0)", "takes an item from the wrong end", 2),
    Rewrite("$a.pop($b)", "$a.pop()", "takes an item from the wrong end", 2),
    Rewrite("$a.pop($b)", "$a.pop($b, None)", "removes a key that may not be there", 2),
    Rewrite("del $a[$b]", "$a.pop($b, None)", "removes a key that may not be there", 2),
    Rewrite("$a.append($b)", "$a.insert(0, $b)", "adds an item at the wrong end", 4),
    Rewrite("$a[$b]", "$a.get($b)", "looks up a key that may not be there", 3),
    Rewrite("$a[$b]", "$a.setdefault($b, {})", "looks up a key that may not be there", 4),
    Rewrite("$a.get($b)", "$a.pop($b, None)", complaints.WORD_NOT_TAKEN, 2),
    Rewrite(
        "$a[$b] = {}", "$a.setdefault($b, {})", complaints.CHILD_REPLACED, 1, Concern.EXISTING_CHILD
    ),
    Rewrite("$a.setdefault($b, $c)", "$a = $a.setdefault($b, $c)", complaints.RESULT_DROPPED, 2),
    Rewrite("return $a", "return list(set($a))", "returns an item more than once", 5),
    Rewrite("return $a", "return list($a)", "returns a value of the wrong type", 3),
    Rewrite("return $a", "return bool($a)", "returns a value of the wrong type", 3),
    Rewrite("$a in $b", "$b.get($a)", "asks whether the key is there, not what it holds", 3),
    Rewrite("$b.get($a)", "$a in $b", "asks what the key holds, not whether it is there", 2.5),
    Rewrite("$a[$b]", "$b in $a", "looks up a key that may not be there", 4),
    Rewrite("max($a)", "max($a, default=0)", "takes the largest of what may be nothing", 1.5),
    Rewrite("for $a in $b]", "for $a in list($b)]", _CHANGED_MEANWHILE, 3),
    Rewrite("for $a in $b:", "for $a in list($b):", _CHANGED_MEANWHILE, 3.6),
    Rewrite("list($a)", "sorted($a)", _UNSORTED, 2),
    Rewrite("list($a for", "sorted($a for", _UNSORTED, 2),
    Rewrite("in $a:", "in sorted($a):", _UNSORTED, 4.4),
    Rewrite("sorted($a)", "sorted($a, reverse=True)", "sorts in the wrong order", 2),
    Rewrite(
        "product($a, repeat=2)",
        "((1, 0), (-1, 0), (0, 1), (0, -1))",
        _DIAGONAL,
        2,
        Concern.DIRECTIONS,
    ),
    Rewrite("max($a)", "max($a, key=len)", "takes the last word in the alphabet for the longest"),
    Rewrite("len($a)", "max(map(len, $a))", "counts the words where it needs their length", 4),
    Rewrite("len($a[0])", "max(map(len, $a))", "takes the first word for the longest", 3),
    Rewrite(
        "$a = $b",
        "$a[:] = $b",
        "gives the name a new list, and the caller's stays as it was",
        3,
        Concern.IN_PLACE,
    ),
    Rewrite("$a = $a.$b($c)", "$a.$b($c)", "uses the result of a method that returns None"),
    Rewrite("$a.append($b)", "$a + [$b]", "uses the result of a method that returns None", 3),
    Rewrite("$a.add($b)", "$a | {$b}", "uses the result of a method that returns None", 3),
    Rewrite("$a + $b", "$a + [$b]", "joins a list to an item", 4),
    Rewrite("$a += $b", "$a.append($b)", "adds the parts of a value, not the value", 3.5),
    Rewrite("$a += $b", "$a = $a + $b", "changes a list that its caller still uses", 2.5),
    Rewrite(
        "$a == $b",
        "tuple($a) == tuple($b)",
        "compares a list with a tuple, which are never equal",
        4.5,
    ),
    Rewrite("{}", "set()", "makes a dictionary where it needs a set", 2),
    Rewrite("$a is $b", "$a == $b", "compares by identity where it needs to compare values", 2),
    Rewrite("range($a, $b)", "range($a, $b, -1)", "counts in the wrong direction", 2),
    Rewrite("range($a)", "range(len($a))", "counts up to something that is not a number", 4),
)


def _guarded(program: Program) -> Program:
    return program._replace(variables={**program.variables, "GRIDKATA_GUARD": "1"})


DIALECT = Dialect(
    step="_kata_step()",
    lengths=["len({})"],
    maximum="max({}, {})",
    declare="{} = {}",
    contains=["{1} in {0}"],
    is_empty=["not {}"],
    inverses=[
        ("$a.add($b)", "$a.remove($b)"),
        ("$a.add($b)", "$a.discard($b)"),
        ("$a.append($b)", "$a.pop()"),
        ("$a += [$b]", "$a.pop()"),
        ("$a[$b] = True", "del $a[$b]"),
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
)
