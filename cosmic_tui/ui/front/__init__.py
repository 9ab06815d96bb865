"""Everything around a game: the title, setup, settings, saves and replays."""
