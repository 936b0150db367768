"""Playtests at a table: named printings, what changed since one, forms, and the games played."""
