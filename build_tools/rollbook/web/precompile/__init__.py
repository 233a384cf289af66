"""Runs in Pyodide during a build, to compile Python for the browser."""
