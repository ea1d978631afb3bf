"""Snippets in, results out. Nothing here reads prose."""
