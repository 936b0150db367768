"""Takes records or printed pages; names each card that breaks a promise, and how."""
