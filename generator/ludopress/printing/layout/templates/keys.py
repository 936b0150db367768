"""The keys that give a layout its structure."""

SIDES = ("front", "back")
CONTAINERS = ("row", "column", "layers", "each")
"""Those that hold named elements."""
CONTENTS = ("text", "picture", "icon", "path", "grid", "boxes", "lines", "row", "column", "layers")
"""An element has one at most."""
EDGES = ("left", "top", "right", "bottom")
"""Any of them takes an element out of the flow."""
