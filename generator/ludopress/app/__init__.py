"""A module for each command. The command line, the studio and the public functions call these."""
