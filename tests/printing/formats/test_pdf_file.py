import io
import random
import re
import tracemalloc

import pypdf
import pytest

from ludopress.printing.formats.pdf.file import PdfFile


@pytest.mark.parametrize("streamed", [False, True])
def test_every_cross_reference_leads_to_its_object(streamed):
    file = io.BytesIO()
    pdf = PdfFile(file if streamed else None, version=(1, 4))
    resources, later = pdf.reserved()
    pdf.add_page(f"/MediaBox [0 0 9 9]/Contents {pdf.stream({}, 'q Q')}/Resources {resources}")
    later["ProcSet"] = "[/PDF]"
    if not streamed:
        pdf.write_to(file)
    pdf.close(title="竜 (1", catalogue="/Lang (en)", info="/Own (yes)")

    data = file.getvalue()
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", data)]
    assert len(offsets) == data.count(b"endobj")
    assert all(data.startswith(b"%d 0 obj" % n, at) for n, at in enumerate(offsets, 1))
    reader = pypdf.PdfReader(file, strict=True)
    (page,) = reader.pages
    assert (page.get_contents().get_data(), page["/Resources"]) == (b"q Q", {"/ProcSet": ["/PDF"]})
    assert (reader.metadata.title, reader.metadata["/Own"]) == ("竜 (1", "yes")
    assert reader.root_object["/Lang"] == "en"


def test_a_streamed_file_keeps_nothing_that_it_has_written(tmp_path):
    with (tmp_path / "long.pdf").open("wb") as file:
        pdf = PdfFile(file, version=(1, 4))
        tracemalloc.start()
        try:
            for seed in range(40):
                pdf.stream({"Filter": "/DCTDecode"}, random.Random(seed).randbytes(100_000))
            pdf.close(title="")
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert peak < 1_000_000 < 4_000_000 < file.tell()
