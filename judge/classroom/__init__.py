"""Grading a class: from a download of submissions to a gradebook."""
