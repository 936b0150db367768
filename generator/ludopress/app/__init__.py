"""What the command line, and any other program, calls: load, generate, build, check, playtest."""
