"""The rules. `turns` holds the order of play, and calls on one module for each kind of action."""
