"""Markdown and results in, HTML out. Nothing here runs an author's code."""
