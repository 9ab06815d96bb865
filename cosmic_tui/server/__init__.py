"""Tables served over SSH."""
