"""Turns the records that are found in a book into its catalogues."""
