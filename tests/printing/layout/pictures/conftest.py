"""A game's folder to keep pictures in, and a way to see them as a printer would."""

import io

import pypdfium2
import pytest

from ludopress.base.problems import Problems
from ludopress.printing.layout import pictures
from ludopress.printing.layout.geometry import Box
from ludopress.printing.layout.scene import Page
from ludopress.spec.folder import Folder


class Game:
    def __init__(self, root):
        self.root = root
        self.folder = Folder(root, Problems())

    def write(self, name, data):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    def keep(self, data, name="picture"):
        return self.folder.assets[pictures.keep_picture(self.write(name, data), self.folder)]

    def art(self, data, name="picture"):
        """The art as a later process would load it, from the kept bytes alone."""
        kept = self.keep(data, name)
        pictures._remembered.clear()
        return pictures.load_picture(kept)

    @property
    def warnings(self):
        return [problem.message for problem in self.folder.problems]


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path / "game")


@pytest.fixture
def encoded():
    def encode(image, kind, **options):
        file = io.BytesIO()
        image.save(file, kind, **options)
        return file.getvalue()

    return encode


@pytest.fixture
def printed():
    """Art fitted to a page of so many pixels, written as PDF and rendered."""

    def render(art, width, height, **options):
        from ludopress.printing.formats.pdf import pdf_bytes

        box = Box(0, 0, width * 25.4 / 72, height * 25.4 / 72)
        page = Page(box.width, box.height, [pictures.fitted(art, box, **options)])
        image = pypdfium2.PdfDocument(pdf_bytes([page], title="Art"))[0].render().to_pil()
        return image.convert("RGB").crop((0, 0, width, height))

    return render
