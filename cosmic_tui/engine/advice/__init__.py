"""Default answers and hints. The rules play the same without them."""
