"""Runs in the worker, beside the submission. It imports nothing of the judge's, and starts fast."""
