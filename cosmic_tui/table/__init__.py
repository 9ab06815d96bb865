"""One running game: seats, stops, clocks, haggling, chat and saves."""
