"""The drawings: a picture book's bedroom at night, and who is in it."""
