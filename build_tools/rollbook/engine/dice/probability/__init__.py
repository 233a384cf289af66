"""The mathematics of exact odds."""
