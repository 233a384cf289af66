"""The passes for fields that hold records: picks and rows."""
