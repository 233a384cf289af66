"""Verse Chronicles, a module for each chapter of its rules."""
