"""The tiles: how the rooms and the grounds are generated and checked."""
