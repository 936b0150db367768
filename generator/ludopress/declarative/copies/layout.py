"""Reads the layout that draws a run's copies, and every file that it names."""

from ludopress.declarative.copies.model import RunData
from ludopress.declarative.parts.model import OwnSpec
from ludopress.spec.folder import Folder


def with_layout(spec: OwnSpec, data: RunData, folder: Folder) -> RunData:
    return data
