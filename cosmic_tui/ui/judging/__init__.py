"""The screen on which an encounter is set up and judged."""
