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
from judge.model.repair import Concern

_EACH_ROW = "Array.from({ length: $a }, () => $b)"
_IN_A_CALLBACK = "begins a callback, and a return inside it leaves only the callback"
_REWRITES = (
    Rewrite("new Array($a).fill($b)", _EACH_ROW, complaints.ROWS_SHARED),
    Rewrite("Array($a).fill($b)", _EACH_ROW, complaints.ROWS_SHARED),
    Rewrite(
        "new Array($a).map($b)",
        "new Array($a).fill(0).map($b)",
        "maps over empty slots, which are skipped",
    ),
    Rewrite("new Array($a)", "new Array($a).fill(null)", "leaves each item undefined", 1.5),
    Rewrite("new Array($a)", "new Array($a).fill(0)", "leaves each item undefined", 1.5),
    Rewrite("[$a, $b]", "`${$a},${$b}`", complaints.NOT_BY_VALUE, 1, Concern.MARK),
    Rewrite("[$a, $b] == $c", "$a === $c[0] && $b === $c[1]", complaints.NOT_BY_VALUE, 0),
    Rewrite("[$a, $b] === $c", "$a === $c[0] && $b === $c[1]", complaints.NOT_BY_VALUE, 0),
    Rewrite("`${$a}${$b}`", "`${$a},${$b}`", "gives two different cells the same key", 0),
    Rewrite("$a in $b", "$b.has($a)", complaints.WRONG_LOOKUP),
    Rewrite("$b.has($a)", "($a in $b)", complaints.WRONG_LOOKUP, 3),
    Rewrite("$a[$b]", "$a.get($b)", complaints.WRONG_LOOKUP, 4),
    Rewrite("$a[$b] = $c", "$a.set($b, $c)", complaints.WRONG_LOOKUP, 4),
    Rewrite("delete $a[$b]", "$a.delete($b)", complaints.WRONG_LOOKUP, 2),
    Rewrite("Object.keys($a).length", "$a.size", complaints.WRONG_LOOKUP),
    Rewrite("$a.length", "$a.size", complaints.WRONG_LOOKUP, 3),
    Rewrite("$a.length", "Object.keys($a).length", complaints.WRONG_LOOKUP, 4),
    Rewrite("$a.size", "Object.keys($a).length", complaints.WRONG_LOOKUP, 2),
    Rewrite("$a.size", "$a.length", complaints.WRONG_LOOKUP, 2),
    Rewrite("$a.sort()", "$a.sort((a, b) => a[0] - b[0])", "sorts numbers as if they were text"),
    Rewrite("10 ^ 9", "10 ** 9", "uses ^, which is exclusive or", 0),
    Rewrite("$a / $b", "Math.floor($a / $b)", "divides without rounding down"),
    Rewrite("$a[$b] = {}", "$a[$b] ??= {}", complaints.CHILD_REPLACED, 1, Concern.EXISTING_CHILD),
    Rewrite("$a.forEach(($b) => $c)", "for (const $b of $a) $c", _IN_A_CALLBACK),
    Rewrite("$a.forEach($b => $c)", "for (const $b of $a) $c", _IN_A_CALLBACK, 1.1),
    Rewrite("$a + $b", "`${$a},${$b}`", "gives two different cells the same key", 4),
    Rewrite("Math.max($a)", "Math.max(...$a)", "passes an array where numbers are expected"),
    Rewrite("$a.sort()", "$a.sort((a, b) => a - b)", "sorts numbers as if they were text"),
    Rewrite("=> { $a; }", "=> $a", "has braces and no return, so it gives undefined", 1.5),
    Rewrite("(function ($a) {", "(($a) => {", "begins a function that has a `this` of its own", 2),
    Rewrite("$a.reverse()", "$a", complaints.WRONG_END, 2),
    Rewrite("return $a;", "return [...new Set($a)];", "returns an item more than once", 5),
    Rewrite("return $a;", "return Boolean($a);", "returns a value of the wrong type", 3),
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
    contains=["{}.has({})", "{}[{}]"],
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
    equal="===",
    unequal="!==",
)
