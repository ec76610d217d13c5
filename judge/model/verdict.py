from enum import Enum


class Verdict(Enum):
    """Scripts see the name and people see the value."""

    AC = "Accepted"
    WA = "Wrong answer"
    TLE = "Time limit exceeded"
    MLE = "Memory limit exceeded"
    RE = "Runtime error"
    CE = "Compile error"
    SKIP = "Not run"


class Group(Enum):
    """Groups of tests, in the order in which they run."""

    EXAMPLES = "examples"
    EDGES = "edges"
    SMALL = "small"
    LARGE = "large"
    SPEED = "speed"
    STRETCH = "stretch"

    @property
    def weight(self) -> int:
        """Its share of the score. Without STRETCH the weights add up to 100."""
        return _WEIGHTS[self]

    @property
    def in_words(self) -> str:
        return {Group.EDGES: "edge cases", Group.STRETCH: "follow-up"}.get(self, self.value)

    @property
    def is_small(self) -> bool:
        return self in (Group.EXAMPLES, Group.EDGES, Group.SMALL)

    @property
    def is_about_speed(self) -> bool:
        return self in (Group.SPEED, Group.STRETCH)


_WEIGHTS = {
    Group.EXAMPLES: 10,
    Group.EDGES: 20,
    Group.SMALL: 25,
    Group.LARGE: 15,
    Group.SPEED: 30,
    Group.STRETCH: 20,
}
