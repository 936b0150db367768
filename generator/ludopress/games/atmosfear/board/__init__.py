"""The hub and the provinces: their shape, how they are generated, checked and put together."""
