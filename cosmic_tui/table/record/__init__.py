"""What a game leaves behind as it is played: its answers, log, boards and wording."""
