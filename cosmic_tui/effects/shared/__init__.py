"""What several cards have in common. No card is defined here."""
