"""Leaving out a pasted snippet, in a language whose snippets end with an `// Expected` comment."""

from judge.languages.code import plain_name
from judge.languages.outline import FUNCTIONS
from judge.languages.owners import as_named_in
from judge.languages.parsing import Tree
from judge.model.submission import Submission


def before_the_comment(printing: str, submission: Submission) -> str:
    """Each line of a snippet is a block, or starts with `printing`. One in a function stays."""
    problem, source, language, _ = submission
    if "// Expected" not in source.text:
        return source.text
    tree = Tree(language.grammar, source.text)
    name = plain_name(as_named_in(tree, problem.signature).name)
    lines = source.text.split("\n")
    spans = [(each.start_point[0], each.end_point[0]) for each in tree.nodes(*FUNCTIONS)]
    for end, line in enumerate(lines):
        if line.lstrip().startswith("// Expected") and not any(a < end < b for a, b in spans):
            for number in reversed(range(end)):
                code = lines[number].strip()
                is_whole = code.startswith(("{ ", printing)) and code.endswith((";", ")", "}"))
                if not is_whole or not (name in plain_name(code) or "Constructor(" in code):
                    break
                lines[number] = ""
    return "\n".join(lines)
