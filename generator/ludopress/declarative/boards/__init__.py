"""Takes a board whose spaces come from a list; returns its plan: a ring, a grid or routes."""
