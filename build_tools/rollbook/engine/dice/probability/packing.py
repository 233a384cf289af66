"""A polynomial as one integer, with `width` bits for each weight and the lowest power last.

Adding or multiplying two such integers does the same to the polynomials, at the speed of C, as
long as no weight outgrows its bits.
"""

SMALL = 10_000  # bits, up to which this beats any cleverer way to multiply


def width_for(bits: int) -> int:
    """Whole bytes, with room for a weight of this many bits."""
    return bits // 8 * 8 + 8


def packed(weights: list[int], width: int) -> int:
    parts = [weight.to_bytes(width // 8, "little") for weight in weights]
    return int.from_bytes(b"".join(parts), "little")


def unpacked(polynomial: int, width: int, length: int) -> list[int]:
    """The weights of one that has no more than `length`."""
    size = width // 8
    data = polynomial.to_bytes(size * length, "little")
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]
