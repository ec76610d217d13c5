"""How repairs are written in C++."""

from functools import partial

from judge.languages import complaints
from judge.languages.cpp import QUICK, prepare
from judge.languages.dialect import EARLY_CAST, LETTERS_AS_INDEXES, Dialect, Rewrite, SharedBuild
from judge.model.repair import Cost

_UNSET = "leaves a value unset, so it holds whatever was in memory"
_REWRITES = (
    *LETTERS_AS_INDEXES,
    EARLY_CAST,
    Rewrite("auto", "auto&", complaints.PASSED_A_COPY, Cost.UNLIKELY),
    Rewrite("[=]", "[&]", complaints.PASSED_A_COPY),
    Rewrite("new $a;", "new $a();", _UNSET),
    Rewrite("10 ^ 9", "1'000'000'000", complaints.XOR_FOR_POWER, Cost.PLAIN),
    Rewrite(
        "$a.size()",
        "(int)$a.size()",
        "computes with a size, which cannot go below zero",
        Cost.UNLIKELY,
    ),
    Rewrite("$a[$b]", "$a.count($b)", "looks up a key, and so creates it", Cost.REMOTE),
    Rewrite("size_t", "int", "counts with a type that cannot go below zero"),
)

DIALECT = Dialect(
    step="kata::step()",
    lengths=["(int){}.size()"],
    maximum="max({}, {})",
    declare="auto {} = {}",
    contains=[("{}.count({})", "!{}.count({})")],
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
        "empty clear",
    ],
    copies=[],
    reversals=["string({0}.rbegin(), {0}.rend())"],
    discards=["{}.erase({})"],
    rewrites=_REWRITES,
    shared_build=SharedBuild("kata::variant", "std::abort();", partial(prepare, flags=QUICK)),
    null="nullptr",
    is_null=("{} == nullptr", "{} != nullptr"),
    first_values=["{}"],
    wide_integer="long long",
)
