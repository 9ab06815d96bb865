"""One module a phase; `machine` has the transitions."""
