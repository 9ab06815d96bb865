"""Space stations."""
