"""Widgets and results as HTML, from autoescaped templates."""
