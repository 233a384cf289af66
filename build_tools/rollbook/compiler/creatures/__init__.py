"""Finds the records that can fight, and ties their labels to the game's fields."""
