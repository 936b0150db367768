"""Takes a board; says what the best play achieves, seeing everything or only what is scratched."""
