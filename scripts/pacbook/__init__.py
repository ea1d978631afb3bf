"""Build an executable textbook: run snippets, weave their results into prose, publish."""
