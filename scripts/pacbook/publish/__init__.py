"""Woven pages in, a site and its handouts out."""
