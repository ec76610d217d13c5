"""How repairs are written in C++."""

from functools import partial

from judge.languages import complaints
from judge.languages.cpp import QUICK, prepare
from judge.languages.dialect import Dialect, Rewrite, Switch
from judge.model.repair import Concern

_UNSET = "leaves a value unset, so it holds whatever was in memory"
_REWRITES = (
    Rewrite("(int) $a % $b", "(int)($a % $b)", complaints.CAST_TOO_EARLY, 0, Concern.WIDTH),
    Rewrite("auto", "auto&", complaints.PASSED_A_COPY, 3),
    Rewrite("[=]", "[&]", complaints.PASSED_A_COPY),
    Rewrite("new $a;", "new $a();", _UNSET),
    Rewrite("10 ^ 9", "1'000'000'000", "uses ^, which is exclusive or", 0),
    Rewrite("$a.size()", "(int)$a.size()", "computes with a size, which cannot go below zero", 3),
    Rewrite("$a[$b]", "$a.count($b)", "looks up a key, and so creates it", 5),
    Rewrite("size_t", "int", "counts with a type that cannot go below zero"),
)

DIALECT = Dialect(
    step="kata::step()",
    lengths=["(int){}.size()"],
    maximum="max({}, {})",
    declare="auto {} = {}",
    contains=["{}.count({})"],
    is_empty=["{}.empty()"],
    inverses=[
        ("$a.insert($b)", "$a.erase($b)"),
        ("$a.push_back($b)", "$a.pop_back()"),
        ("$a.emplace_back($b, $c)", "$a.pop_back()"),
    ],
    synonyms=[
        "push_back push_front",
        "pop_back pop_front",
        "front back",
        "first second",
        "insert erase",
        "min max",
        "begin rbegin",
    ],
    copies=[],
    reversals=["string({0}.rbegin(), {0}.rend())"],
    discards=["{}.erase({})"],
    rewrites=_REWRITES,
    switch=Switch("kata::variant", "std::abort();", partial(prepare, flags=QUICK)),
    null="nullptr",
    wide_cast="(long long){}",
)
