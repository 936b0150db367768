"""Takes pages; returns the bytes of a file. One module a format, and each only translates."""
