"""Rollbook: tabletop rules that work in the page."""
