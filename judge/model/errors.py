class CannotJudge(Exception):
    """There is no verdict to give. The message is one line: the cause, then the cure."""
