"""The Age of Tomorrowz End: a race down two roads to a last judgement."""
