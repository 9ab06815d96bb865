"""The error that every room raises for a mistake a person can mend."""


class BadInput(Exception):
    """Its text names the cause, and is shown as it is, with no traceback."""
