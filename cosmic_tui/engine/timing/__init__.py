"""When cards act: moments, queries, and the gate through which anything is used."""
