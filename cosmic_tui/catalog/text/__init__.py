"""Words for a reader: messages, languages and line breaks."""
