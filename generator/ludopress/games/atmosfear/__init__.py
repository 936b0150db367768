"""Atmosfear: The Harbingers. Three to six players race a clock and the Gatekeeper."""
