"""The hour, simulated: the rules, and the bots that play by them."""
