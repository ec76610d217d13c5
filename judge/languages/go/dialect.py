"""How repairs are written in Go."""

from functools import partial

from judge.languages import complaints
from judge.languages.dialect import Dialect, Rewrite, Switch
from judge.languages.go import prepare

_REWRITES = (
    Rewrite("func ($a $b) $c(", "func ($a *$b) $c(", complaints.PASSED_A_COPY, 0),
    Rewrite("$a[1:]", "$a[:len($a)-1]", "takes the wrong slice", 2),
    Rewrite("$a[:len($a)-1]", "$a[1:]", "takes the wrong slice", 2),
    Rewrite("$a[:$b]", "$a[$b:]", "takes the wrong slice", 2),
    Rewrite("$a[$b:]", "$a[:$b]", "takes the wrong slice", 2),
    Rewrite("$a[:$b]", "$a[len($a)-$b:]", "takes the wrong slice", 3),
    Rewrite(
        "for $a := range $b {", "for $a := len($b) - 1; $a >= 0; $a-- {", complaints.WRONG_END, 2
    ),
    Rewrite(
        "for _, $a := range $b {",
        "for at := len($b) - 1; at >= 0; at-- { $a := $b[at];",
        complaints.WRONG_END,
        3,
    ),
    Rewrite(
        "for _, $a := range $b {",
        "for at := len($b) - 1; at >= 0; at-- { $a := rune($b[at]);",
        complaints.WRONG_END,
        3,
    ),
    Rewrite(
        "for $a := range",
        "for _, $a := range",
        "loops over the indexes where it needs the items",
        2,
    ),
    Rewrite("10 ^ 9", "1_000_000_000", "uses ^, which is exclusive or", 0),
    Rewrite("int32", "int", complaints.TOO_NARROW),
)

DIALECT = Dialect(
    step="kataStep()",
    lengths=["len({})"],
    maximum="max({}, {})",
    declare="{} := {}",
    contains=["{}[{}]"],
    is_empty=["len({}) == 0"],
    inverses=[
        ("$a = append($a, $b)", "$a = $a[:len($a)-1]"),
        ("$a[$b] = true", "delete($a, $b)"),
    ],
    synonyms=["min max", "HasPrefix HasSuffix"],
    copies=["append({0}[:0:0], {0}...)"],
    reversals=[],
    discards=["delete({}, {})"],
    rewrites=_REWRITES,
    switch=Switch("kataVariant()", "panic(0)", partial(prepare, quick=True)),
    null="nil",
    branch="if {}",
)
