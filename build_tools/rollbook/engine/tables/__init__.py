"""Roll tables: what one is, how it is found by name, and how it is rolled through."""
