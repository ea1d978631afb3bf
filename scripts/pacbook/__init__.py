"""Build an executable textbook: run snippets, weave their results into prose, publish."""

__version__ = "1.0.0"
