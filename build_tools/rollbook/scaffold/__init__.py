"""What `rollbook new` writes."""
