"""The practice loop: a learner's history, and what is made of it."""
