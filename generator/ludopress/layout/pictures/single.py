"""A picture that belongs to no edition, such as a logo that is named by a flag."""

from pathlib import Path

from ludopress.layout.geometry import Box
from ludopress.layout.pictures import fitted, keep_picture, load_picture
from ludopress.layout.scene import Item
from ludopress.problems import Problems
from ludopress.spec.folder import Folder


def read_picture(path: Path, problems: Problems) -> bytes:
    """A user's picture of any kind that decks take, checked, as bytes that stand alone."""
    folder = Folder(path.parent, problems)
    key = keep_picture(path, folder)
    return folder.assets[key]


def picture(data: bytes, box: Box) -> Item:
    """What ``read_picture`` gave, whole and centred in the box."""
    return fitted(load_picture(data), box, fit="contain")
