"""Takes a spec and a seed; returns an edition: plain data that is both printed and played."""
