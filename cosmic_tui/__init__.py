"""Cosmic Encounter and Cosmic Conflict in the terminal."""

__version__ = "2.0.0"
