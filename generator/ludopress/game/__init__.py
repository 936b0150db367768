"""What a game provides, and the way from a path to its spec and its edition."""
