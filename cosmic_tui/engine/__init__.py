"""The rules as a state machine. Names no alien, flare or hazard."""
