"""The race, simulated: the rules, and the bot that plays by them."""
