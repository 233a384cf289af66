"""What each command prints, apart from the parsing of its arguments."""
