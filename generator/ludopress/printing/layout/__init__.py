"""Takes layouts, text and pictures; returns scenes: display lists in millimetres."""
