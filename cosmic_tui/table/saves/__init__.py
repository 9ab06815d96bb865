"""Games on disk: the format, the folder, replays and fault reports."""
