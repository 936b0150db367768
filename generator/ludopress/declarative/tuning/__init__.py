"""What `balance --tune` may change in a designer's game, and the copy that holds the changes."""
