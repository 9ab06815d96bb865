"""How people get their chance to use a card or a power out of turn."""
