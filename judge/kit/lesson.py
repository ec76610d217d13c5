"""What a problem's lesson.py is written with."""

from judge.model.lesson import Figure, Load, Read, Scene, Switch, Walk

__all__ = ["Figure", "Load", "Read", "Scene", "Switch", "Walk"]
