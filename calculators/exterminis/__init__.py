"""Exterminis: Reign of Destruction. Three pools, rolled daily by a game clock, and initiative."""
