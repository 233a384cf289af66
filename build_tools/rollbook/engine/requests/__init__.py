"""What the page and the command line can ask for: one function for each command."""
