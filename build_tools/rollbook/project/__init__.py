"""A designer's folder: finds each game's files, reads them and imports its calculator."""
