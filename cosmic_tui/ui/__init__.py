"""The Textual screens. They see views only."""
