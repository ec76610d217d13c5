"""How repairs are written in Go."""

from functools import partial

from judge.languages import complaints
from judge.languages.dialect import LETTERS_AS_INDEXES, Dialect, Rewrite, SharedBuild
from judge.languages.go import prepare
from judge.model.repair import Cost

_REWRITES = (
    *LETTERS_AS_INDEXES,
    Rewrite("func ($a $b) $c(", "func ($a *$b) $c(", complaints.PASSED_A_COPY, Cost.PLAIN),
    Rewrite("$a[1:]", "$a[:len($a)-1]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[:len($a)-1]", "$a[1:]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[:$b]", "$a[$b:]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[$b:]", "$a[:$b]", complaints.WRONG_SLICE, Cost.POSSIBLE),
    Rewrite("$a[:$b]", "$a[len($a)-$b:]", complaints.WRONG_SLICE, Cost.UNLIKELY),
    Rewrite(
        "for $a := range $b {",
        "for $a := len($b) - 1; $a >= 0; $a-- {",
        complaints.WRONG_END,
        Cost.POSSIBLE,
    ),
    Rewrite(
        "for _, $a := range $b {",
        "for at := len($b) - 1; at >= 0; at-- { $a := $b[at];",
        complaints.WRONG_END,
        Cost.UNLIKELY,
    ),
    Rewrite(
        "for _, $a := range $b {",
        "for at := len($b) - 1; at >= 0; at-- { $a := rune($b[at]);",
        complaints.WRONG_END,
        Cost.UNLIKELY,
    ),
    Rewrite(
        "for $a := range",
        "for _, $a := range",
        "loops over the indexes where it needs the items",
        Cost.POSSIBLE,
    ),
    Rewrite("10 ^ 9", "1_000_000_000", complaints.XOR_FOR_POWER, Cost.PLAIN),
    Rewrite("int32", "int", complaints.TOO_NARROW),
)

DIALECT = Dialect(
    step="kataStep()",
    lengths=["len({})"],
    maximum="max({}, {})",
    declare="{} := {}",
    contains=[("{}[{}]", "!{}[{}]")],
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
    shared_build=SharedBuild("kataVariant()", "panic(0)", partial(prepare, quick=True)),
    null="nil",
    is_null=("{} == nil", "{} != nil"),
    branch="if {}",
)
