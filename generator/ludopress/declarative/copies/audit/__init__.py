"""Takes a designer's run; says whether its copies, taken together, are as fair as they claim."""
