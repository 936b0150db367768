"""Takes scenes as they are printed; returns them as pictures for a screen, each stored once."""

import io
from base64 import b64encode
from collections import defaultdict
from collections.abc import Hashable

from ludopress.printing.components.component import bled
from ludopress.printing.formats.pixels import Pixels, rendered
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.colours import BLACK, WHITE
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.outlines import Outline
from ludopress.printing.layout.scene import Page, Shape

_QUALITY = 82


class Pictures:
    """Each is known by its number, which is given at once. They are painted together, later."""

    def __init__(self) -> None:
        self._fingerprints = Fingerprints()
        self._numbers: dict[Hashable, int] = {}
        self._waiting: dict[Pixels, list[tuple[int, Page, Outline | None]]] = defaultdict(list)
        self._files: list[tuple[str, bytes]] = []

    def add(self, page: Page, longest: int, outline: Outline | None = None) -> int:
        """``longest`` is in pixels. All that lies outside an ``outline`` is left clear."""
        scale = longest / max(page.width, page.height)
        pixels = max(1, round(page.width * scale)), max(1, round(page.height * scale))
        key = self._fingerprints.of(page.scene), pixels, outline
        if key not in self._numbers:
            self._numbers[key] = len(self._files)
            self._waiting[pixels].append((len(self._files), page, outline))
            self._files.append(("image/webp", b""))
        return self._numbers[key]

    def add_sign(self, page: Page) -> int:
        """A small drawing with no ground."""
        self._files.append(("image/svg+xml", svg_bytes(page)))
        return len(self._files) - 1

    def files(self) -> list[tuple[str, str]]:
        """Each one's media type, and its bytes in base 64."""
        for pixels, waiting in self._waiting.items():
            images = rendered((page for _, page, _ in waiting), pixels)
            for (number, page, outline), image in zip(waiting, images, strict=True):
                if outline:
                    stencil = Shape(bled(*page[:2]), BLACK), Shape(outline, WHITE)
                    [mask] = rendered([page._replace(scene=stencil)], pixels)
                    image.putalpha(mask.convert("L"))
                image.save(file := io.BytesIO(), "WEBP", quality=_QUALITY, method=2)
                self._files[number] = "image/webp", file.getvalue()
        self._waiting.clear()
        return [(kind, b64encode(data).decode()) for kind, data in self._files]
