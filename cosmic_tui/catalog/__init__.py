"""Reads, checks and searches the card files and the message catalog. Knows no game."""
