"""Fields that hold records: a pick holds one, and rows hold a list.

Only a game that has such a field takes this package to the browser, so the rest of the engine
imports it late. `filling` and the catalogues take a twentieth of a page's start to import, and
showing rows needs neither, so they are imported late here too.
"""
