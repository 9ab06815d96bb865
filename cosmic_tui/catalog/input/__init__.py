"""Reads the files that people write, and says what is wrong with them."""
