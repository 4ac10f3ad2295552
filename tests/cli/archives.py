"""Builds what an exported page needs, and reads the files in one."""

import base64
import json
import subprocess
import zlib
from pathlib import Path


def build_parts():
    """The tests that need them ask for them, so that the others need no Emscripten."""
    subprocess.run([Path(__file__).resolve().parents[2] / "scripts/browser"], check=True)


def files_in(page):
    packed = page.read_text().split('<script id="archive" type="text/plain">')[1].split("<")[0]
    index, rest = zlib.decompress(base64.b64decode(packed)).split(b"\n", 1)
    files, at = {}, 0
    for path, length in json.loads(index).items():
        files[path], at = rest[at:][:length], at + length
    return files
