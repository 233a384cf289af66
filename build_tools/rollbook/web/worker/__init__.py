"""Starts Python off the page's thread, and passes requests to the engine."""
