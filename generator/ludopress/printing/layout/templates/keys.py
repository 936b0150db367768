"""The keys that give a layout its structure."""

SIDES = ("front", "back")
CONTAINERS = ("row", "column", "layers")
CONTENTS = ("text", "picture", "icon", *CONTAINERS)
