"""Catalogues in the built site: stat blocks, previews of their names, and indexes."""
