"""From a book's tables to the engine's: `gathering` is the pass, and `fields` fills fields."""
