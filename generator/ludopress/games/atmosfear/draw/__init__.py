"""The look of the game: every drawing, and the parts that are made of them."""
