"""`pytest --kata FILE`: each hidden test as a pytest item. Without that flag it does nothing.

pytest imports this module on every run, so it imports nothing of the judge's until it is asked to.
"""

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("kata", "gridkata's hidden tests")
    group.addoption(
        "--kata", action="store_true", help="run the files that are named as solutions to katas"
    )
    group.addoption(
        "--kata-problem", metavar="PROBLEM", help="their problem (default: from each file's name)"
    )


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("kata"):
        from judge.practice.pytest_items import KataPlugin

        config.pluginmanager.register(KataPlugin(config))
