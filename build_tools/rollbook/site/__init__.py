"""From rule texts, sidecars and calculators to the files under docs/."""
