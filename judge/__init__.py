"""The gridkata judge. Its public surface is the command line: see docs/judging.md."""

__version__ = "0.1.0"
