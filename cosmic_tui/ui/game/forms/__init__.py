"""What the question pane shows and how keys work on it: one form for each kind of prompt."""
