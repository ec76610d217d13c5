class CannotJudge(Exception):
    """There is no verdict to give. The message is one line: the cause, then the cure."""


def lacking(line: int | None, what_and_cure: str) -> CannotJudge:
    """For a file that LeetCode would run. It is not at fault, so it gets no verdict."""
    return CannotJudge(f"{f'line {line}' if line else 'the file'} uses {what_and_cure}")
