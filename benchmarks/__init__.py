"""Measurements of the judge. docs/figures.md holds their results and says how to run each."""
