"""One calculator for each game in rules/, under the same name."""
