"""What runs in both CPython and Pyodide. It imports nothing from the build."""
