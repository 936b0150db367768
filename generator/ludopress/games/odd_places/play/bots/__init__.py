"""The bot. It sees only what is face up, and remembers its backpack until that is shuffled."""
