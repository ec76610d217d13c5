"""Measurements of the judge. `nox -s figures` writes their tables into docs/figures.md."""
