"""Scratch cards as a kind of run: the dealer, and apart from it the referee and the audit."""
