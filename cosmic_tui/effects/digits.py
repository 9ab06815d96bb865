"""Reading a card's value backwards."""


def reversed_digits(value: int) -> int:
    """Cards have two digits, so 06 is 60. A negative value stays negative."""
    backwards = int(f"{abs(value):02d}"[::-1])
    return -backwards if value < 0 else backwards
