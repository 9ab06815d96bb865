"""What a bot makes of the table, and what it expects."""
