"""Takes scenes; returns parts to print: a front, a back, where to cut and fold, and how many."""
