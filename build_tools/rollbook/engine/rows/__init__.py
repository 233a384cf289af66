"""Fields that hold records: a pick holds one, and rows hold a list.

Only a game that has such a field takes this package to the browser, so the rest of the engine
imports it late.
"""
