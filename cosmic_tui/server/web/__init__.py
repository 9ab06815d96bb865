"""The door for browsers. Only this package needs the `web` extra."""
