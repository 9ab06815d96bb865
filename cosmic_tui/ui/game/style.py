"""The style sheet of the game screen and its dialogs."""

from pathlib import Path

STYLE = Path(__file__).with_name("game.tcss").read_text("utf-8")
