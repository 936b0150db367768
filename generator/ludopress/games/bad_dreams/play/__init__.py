"""The chase, simulated: the rules, its exact solution, and the bot."""
