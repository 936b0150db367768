"""Runs a program as if on a bare computer of another kind: an ASCII locale, no cairo, no fork."""

import json
import os
import re
import subprocess

_SITECUSTOMIZE = """
import os, sys, warnings

for name in ("fork", "forkpty", "wait4", "sched_getaffinity"):
    vars(os).pop(name, None)
for module in ("cairocffi", "cairosvg", "resource"):
    sys.modules[module] = None
warnings.filterwarnings("error", category=EncodingWarning)
warnings.filterwarnings("ignore", category=EncodingWarning, module="pypdfium2")  # its own version
"""
_FORBIDDEN = re.compile(r'[\x00-\x1f\\:*?"<>|]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I)


class Foreign:
    def __init__(self, folder, *program):
        (site := folder / "site").mkdir()
        (site / "sitecustomize.py").write_text(_SITECUSTOMIZE, "utf-8")
        self.work = folder / "Żółte karty 竜"
        self.work.mkdir()
        self._program = program
        self._environment = os.environ | {
            "LC_ALL": "C",
            "PYTHONUTF8": "0",
            "PYTHONCOERCECLOCALE": "0",
            "PYTHONIOENCODING": "ascii",
            "PYTHONWARNDEFAULTENCODING": "1",
            "PYTHONPATH": str(site),
            "LUDOPRESS_CACHE": str(self.work / "pamięć"),
        }

    def run(self, *arguments, status=0):
        """Returns all that it said."""
        result = subprocess.run(
            [*self._program, *map(str, arguments)],
            cwd=self.work,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        said = result.stdout.decode(errors="replace")
        assert result.returncode == status and "Traceback" not in said, said
        return said

    def manifest_faults(self):
        """The files that any manifest lists and that are missing, or would be on Windows."""
        faults = []
        for manifest in self.work.rglob("manifest.json"):
            paths = [file["path"] for file in json.loads(manifest.read_bytes())["files"]]
            faults += unportable(paths) + [p for p in paths if not (manifest.parent / p).is_file()]
        return faults


def unportable(paths):
    """Those that Windows forbids, or that clash where case does not count."""
    first = {}
    return [
        path
        for path in paths
        if first.setdefault(path.casefold(), path) != path
        or any(map(_FORBIDDEN.search, path.split("/")))
    ]
