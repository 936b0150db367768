"""Odd Places, by René Espinoza: find the ranch, film what lives in it, and get out."""
