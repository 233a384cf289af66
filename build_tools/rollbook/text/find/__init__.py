"""Finders: each looks for one thing in the plain text of blocks."""
