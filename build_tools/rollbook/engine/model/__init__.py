"""A game and its characters as data, and the sheet that works out their stats."""
