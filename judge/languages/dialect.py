"""How each language writes the small things that a repair is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.languages import complaints, module_of
from judge.model.program import Language, Prepare, Program
from judge.model.repair import Concern, Cost

Guard = Callable[[Program], Program]
"""Has the language's own runtime keep a program from writing, from processes and from sockets."""


class Rewrite(NamedTuple):
    """In a pattern, spaces do not count, and `$a` stands for any one piece of syntax.

    `$n` and `$m` stand for numbers, `$t` for a text, `$l` for a letter and `$s` for a container.
    """

    pattern: str
    replacement: str
    complaint: str
    cost: int = Cost.LIKELY
    concern: Concern | None = None
    together: Sequence[tuple[str, str]] = ()
    """Patterns that are replaced wherever they occur, such as a type that must change too."""


LETTERS_AS_INDEXES = (
    Rewrite("[$l]", "[$l - 'a']", complaints.LETTER_AS_INDEX, Cost.POSSIBLE),
    Rewrite("= $l", "= $l - 'a'", complaints.LETTER_AS_INDEX, Cost.UNLIKELY),
)
EARLY_CAST = Rewrite(
    "(int) $a % $b", "(int)($a % $b)", complaints.CAST_TOO_EARLY, Cost.PLAIN, Concern.WIDTH
)


class SharedBuild(NamedTuple):
    """For a compiled language, in which many variants share one build."""

    chosen: str
    """An expression for the number of the variant that is being tried."""
    give_up: str
    """A statement that ends the call with an error."""
    prepare: Prepare
    """A build that is quick to make, and reports all its errors."""
    epilogue: str = ""
    needless: Sequence[str] = ()
    """Modifiers that could only make one variant's error the error of a line that all share."""


class Dialect(NamedTuple):
    """The defaults are those of the C family. A template takes its parts by str.format."""

    step: str
    """A call that is true until the variant has used up its steps, and then fails."""
    lengths: Sequence[str]
    """One for everything, or else that of an array, of a string and of any other collection."""
    maximum: str
    declare: str
    """A local variable, from its name and its value."""
    contains: Sequence[tuple[str, str]]
    """Whether a container holds a key, and whether it lacks it."""
    is_empty: Sequence[str]
    inverses: Sequence[tuple[str, str]]
    """Patterns of a statement and of the one that undoes it."""
    synonyms: Sequence[str]
    """Groups of words, with spaces between them, that are easily taken for each other."""
    copies: Sequence[str]
    reversals: Sequence[str]
    """Of a word that is looped over."""
    rewrites: Sequence[Rewrite]
    discards: Sequence[str] = ()
    """Statements that take a key out of a container."""
    shared_build: SharedBuild | None = None
    as_scripts: Callable[[Sequence[str]], Sequence[str | None]] = list
    """Without a shared build: each file as its harness loads it, or None if it does not build."""
    guard: Callable[[], Guard | None] = lambda: None
    """Gives None if the runtime that is installed cannot do that."""
    true: str = "true"
    false: str = "false"
    null: str = "null"
    both: str = "&&"
    either: str = "||"
    negation: str = "!"
    equal: str = "=="
    unequal: str = "!="
    branch: str = "if ({})"
    letter: str = "'{}'"
    has_braces: bool = True
    declares_variables: bool = True
    """If not, assigning to a name makes a variable, which belongs to the whole function."""
    has_negative_indexes: bool = False
    needs_hooks: bool = False
    """Whether the calls of the trace's recorder must be written into the source."""
    is_null: tuple[str, str] = "{} == null", "{} != null"
    letter_at: str = "{}[{}]"
    first_values: Sequence[str] = ()
    """For a variable that is declared without one."""
    by_identity: Sequence[str] = ()
    """Patterns that look in a container for a new array, which is never there."""
    wide_integer: str = ""
    """The type with 64 bits, where the usual one has 32."""
    own_object: str = ""
    """What a method calls its object, if it cannot reach a field without that."""
    takes_its_object: bool = False
    initialiser: str = ""
    """How a constructor begins, if a variable in the body of a class belongs to the class."""
    outer_variable: Sequence[str] = ()
    """If assigning makes a local: the words for an outer function's variable, and for a global."""


def dialect_of(language: Language) -> Dialect:
    dialect: Dialect = module_of(language, "dialect").DIALECT
    return dialect
