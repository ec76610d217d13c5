"""The gridkata judge. docs/maintainer.md lists its public surface."""

__version__ = "0.1.0"
