"""How repairs are written in JavaScript."""

from collections.abc import Sequence
from functools import cache

from judge.languages import complaints
from judge.languages.dialect import Dialect, Guard, Rewrite
from judge.languages.javascript import GRAMMAR, NODE
from judge.languages.javascript.script import as_a_script
from judge.languages.parsing import Tree
from judge.languages.toolchains import version
from judge.model.program import Program
from judge.model.repair import Concern, Cost

_EACH_ROW = "Array.from({ length: $a }, () => $b)"
_IN_A_CALLBACK = "begins a callback, and a return inside it leaves only the callback"
_SORTED_AS_TEXT = "sorts numbers as if they were text"
_UNDEFINED_ITEMS = "leaves each item undefined"
_REWRITES = (
    Rewrite("$a === $b", "$a == $b", "compares two values of different types", Cost.REMOTE),
    Rewrite(", $t)", ", $t.slice(1))", complaints.WHOLE_WORD, Cost.UNLIKELY),
    Rewrite("Math.max($s)", "Math.max(...$s)", "passes an array where numbers are expected"),
    Rewrite("new Array($a).fill($b)", _EACH_ROW, complaints.ROWS_SHARED),
    Rewrite("Array($a).fill($b)", _EACH_ROW, complaints.ROWS_SHARED),
    Rewrite(
        "new Array($a).map($b)",
        "new Array($a).fill(0).map($b)",
        "maps over empty slots, which are skipped",
    ),
    Rewrite("new Array($a)", "new Array($a).fill(null)", _UNDEFINED_ITEMS),
    Rewrite("new Array($a)", "new Array($a).fill(0)", _UNDEFINED_ITEMS),
    Rewrite("[$a, $b]", "`${$a},${$b}`", complaints.NOT_BY_VALUE, Cost.LIKELY, Concern.MARK),
    Rewrite("[$a, $b] == $c", "$a === $c[0] && $b === $c[1]", complaints.NOT_BY_VALUE, Cost.PLAIN),
    Rewrite("[$a, $b] === $c", "$a === $c[0] && $b === $c[1]", complaints.NOT_BY_VALUE, Cost.PLAIN),
    Rewrite("`${$a}${$b}`", "`${$a},${$b}`", complaints.SAME_KEY, Cost.PLAIN),
    Rewrite("$a in $b", "$b.has($a)", complaints.WRONG_LOOKUP),
    Rewrite("$b.has($a)", "($a in $b)", complaints.WRONG_LOOKUP, Cost.UNLIKELY),
    Rewrite("$a[$b]", "$a.get($b)", complaints.WRONG_LOOKUP, Cost.REMOTE),
    Rewrite("$a[$b] = $c", "$a.set($b, $c)", complaints.WRONG_LOOKUP, Cost.REMOTE),
    Rewrite("delete $a[$b]", "$a.delete($b)", complaints.WRONG_LOOKUP, Cost.POSSIBLE),
    Rewrite("Object.keys($a).length", "$a.size", complaints.WRONG_LOOKUP),
    Rewrite("$a.length", "$a.size", complaints.WRONG_LOOKUP, Cost.UNLIKELY),
    Rewrite("$a.length", "Object.keys($a).length", complaints.WRONG_LOOKUP, Cost.REMOTE),
    Rewrite("$a.size", "Object.keys($a).length", complaints.WRONG_LOOKUP, Cost.POSSIBLE),
    Rewrite("$a.size", "$a.length", complaints.WRONG_LOOKUP, Cost.POSSIBLE),
    Rewrite("$a.sort()", "$a.sort((a, b) => a[0] - b[0])", _SORTED_AS_TEXT),
    Rewrite("10 ^ 9", "10 ** 9", complaints.XOR_FOR_POWER, Cost.PLAIN),
    Rewrite("$a / $b", "Math.floor($a / $b)", complaints.NOT_ROUNDED),
    Rewrite(
        "$a[$b] = {}",
        "$a[$b] ??= {}",
        complaints.CHILD_REPLACED,
        Cost.LIKELY,
        Concern.EXISTING_CHILD,
    ),
    Rewrite("$a.forEach(($b) => $c)", "for (const $b of $a) $c", _IN_A_CALLBACK),
    Rewrite("$a.forEach($b => $c)", "for (const $b of $a) $c", _IN_A_CALLBACK),
    Rewrite("$a + $b", "`${$a},${$b}`", complaints.SAME_KEY, Cost.REMOTE),
    Rewrite("$a.sort()", "$a.sort((a, b) => a - b)", _SORTED_AS_TEXT),
    Rewrite("=> { $a; }", "=> $a", "has braces and no return, so it gives undefined"),
    Rewrite(
        "(function ($a) {",
        "(($a) => {",
        "begins a function that has a `this` of its own",
        Cost.POSSIBLE,
    ),
    Rewrite("$a.reverse()", "$a", complaints.WRONG_END, Cost.POSSIBLE),
    Rewrite("return $a;", "return [...new Set($a)];", complaints.ITEM_REPEATED, Cost.REMOTE),
    Rewrite("return $a;", "return Boolean($a);", complaints.WRONG_TYPE, Cost.UNLIKELY),
)


def _as_scripts(texts: Sequence[str]) -> list[str | None]:
    return [as_a_script(Tree(GRAMMAR, t)) if "port" in t or t[:2] == "#!" else t for t in texts]


@cache
def _guard() -> Guard | None:
    release = tuple(map(int, version(NODE).split(".")[:2]))
    if release < (20, 0):
        return None
    is_stable = release >= (23, 5) or (22, 13) <= release < (23, 0)
    permission = "--permission" if is_stable else "--experimental-permission"

    def guarded(program: Program) -> Program:
        node, *arguments = program.command
        flags = permission, "--allow-fs-read=*", "--allow-worker", "--no-warnings"
        variables = {**program.variables, "GRIDKATA_GUARD": "1"}
        return program._replace(command=[node, *flags, *arguments], variables=variables)

    return guarded


DIALECT = Dialect(
    step="kataStep()",
    lengths=["{}.length"],
    maximum="Math.max({}, {})",
    declare="const {} = {}",
    contains=[("{}.has({})", "!{}.has({})"), ("{}[{}]", "!{}[{}]")],
    is_empty=["{}.size === 0", "Object.keys({}).length === 0"],
    inverses=[("$a.add($b)", "$a.delete($b)"), ("$a.push($b)", "$a.pop()")],
    synonyms=[
        "push unshift add",
        "pop shift",
        "add delete",
        "min max",
        "some every forEach",
        "of in",
        "null undefined",
        "slice splice",
        "startsWith endsWith includes",
        "const let",
        "var let",
    ],
    copies=["[...{}]", "{}.map((row) => [...row])"],
    reversals=["[...{}].reverse()"],
    discards=["delete {}[{}]", "{}.delete({})"],
    rewrites=_REWRITES,
    as_scripts=_as_scripts,
    guard=_guard,
    needs_hooks=True,
    first_values=["0", "[]", "false"],
    by_identity=[".has([$a, $b])", ".includes([$a, $b])"],
    own_object="this",
    equal="===",
    unequal="!==",
)
