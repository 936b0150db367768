"""Lays out boards, and measures their odds."""
