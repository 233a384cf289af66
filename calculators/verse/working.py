"""Sums that show their working."""

from rollbook import Worked


def added(*terms: tuple[int, str]) -> Worked[int]:
    """A sum of labelled terms. After the first, those that are 0 go unmentioned."""
    (total, label), *rest = terms
    words = f"{label} {total}"
    for amount, label in rest:
        if amount:
            words += f" {'+' if amount > 0 else '−'} {label} {abs(amount)}"
            total += amount
    return Worked(total, words)
