"""How repairs are written in Java."""

from judge.languages import complaints
from judge.languages.dialect import EARLY_CAST, LETTERS_AS_INDEXES, Dialect, Rewrite, SharedBuild
from judge.languages.java import prepare
from judge.model.repair import Concern, Cost

_BY_IDENTITY = "compares objects by identity where it needs to compare their values"
_REWRITES = (
    *LETTERS_AS_INDEXES,
    EARLY_CAST._replace(replacement="(int) ($a % $b)"),
    Rewrite(
        "$a.put($b, $c)",
        "$a.putIfAbsent($b, $c)",
        complaints.CHILD_REPLACED,
        Cost.LIKELY,
        Concern.EXISTING_CHILD,
    ),
    Rewrite(
        ".getOrDefault($a, $b)",
        ".computeIfAbsent($a, key -> $b)",
        "makes a new node, and does not store it",
    ),
    Rewrite("$t == $b", "$t.equals($b)", _BY_IDENTITY),
    Rewrite("$t != $b", "!$t.equals($b)", _BY_IDENTITY),
    Rewrite(
        "new int[]{$a, $b}",
        "List.of($a, $b)",
        complaints.NOT_BY_VALUE,
        together=[("Set<int[]>", "Set<List<Integer>>")],
    ),
    Rewrite(
        "$a.remove($b)", "$a.remove($a.size() - 1)", complaints.WRONG_ITEM_REMOVED, Cost.POSSIBLE
    ),
    Rewrite(
        "$a.toCharArray()",
        "new StringBuilder($a).reverse().toString().toCharArray()",
        complaints.WRONG_END,
        Cost.LIKELY,
        Concern.REVERSAL,
    ),
    Rewrite("10 ^ 9", "1_000_000_000", complaints.XOR_FOR_POWER, Cost.PLAIN),
    Rewrite('"" + $a + $b', '$a + "," + $b', complaints.SAME_KEY),
    Rewrite('$a + "" + $b', '$a + "," + $b', complaints.SAME_KEY),
)

DIALECT = Dialect(
    step="gridkata.Variant.step()",
    lengths=["{}.length", "{}.length()", "{}.size()"],
    maximum="Math.max({}, {})",
    declare="var {} = {}",
    contains=[
        (f"{{}}.{name}({{}})", f"!{{}}.{name}({{}})") for name in ("contains", "containsKey")
    ],
    is_empty=["{}.isEmpty()"],
    inverses=[
        ("$a.add($b)", "$a.remove($b)"),
        ("$a.add($b)", "$a.remove($a.size() - 1)"),
        ("$a.append($b)", "$a.deleteCharAt($a.length() - 1)"),
        ("$a.push($b)", "$a.pop()"),
        ("$a.addLast($b)", "$a.removeLast()"),
    ],
    synonyms=[
        "addFirst addLast",
        "offerFirst offerLast",
        "add push offer remove",
        "removeFirst removeLast",
        "pollFirst pollLast poll peek",
        "iterator descendingIterator",
        "min max",
        "startsWith endsWith equals",
    ],
    copies=["new ArrayList<>({})", "{}.clone()"],
    reversals=[],
    discards=["{}.remove({})"],
    rewrites=_REWRITES,
    shared_build=SharedBuild(
        "gridkata.Variant.chosen", "throw new Error();", prepare, needless=["final"]
    ),
    letter_at="{}.charAt({})",
    by_identity=[".contains(new int[] {$a, $b})", ".containsKey(new int[] {$a, $b})"],
    wide_integer="long",
)
