"""Holds a run's cards to what it claims: fair shuffles, the rate of spikes, and its grades."""
