"""The parts of a designer's game beyond its card lists: their keys, and how they are generated."""
