"""The scripts, the Python runtime and the bundles that a reader's browser fetches."""
