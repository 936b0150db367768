"""The rules, the bots that play by them, and the solver."""
