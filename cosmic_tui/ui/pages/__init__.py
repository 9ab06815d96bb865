"""What the screens outside a game are built from: a page, its fields, and text in two languages."""
