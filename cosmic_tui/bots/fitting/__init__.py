"""Remakes the weights that the hard bot ships with. It needs NumPy and SciPy; playing does not."""
