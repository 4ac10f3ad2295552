"""Reads the files in an exported page."""

import base64
import json
import zlib


def files_in(page):
    packed = page.read_text().split('<script id="archive" type="text/plain">')[1].split("<")[0]
    index, rest = zlib.decompress(base64.b64decode(packed)).split(b"\n", 1)
    files, at = {}, 0
    for path, length in json.loads(index).items():
        files[path], at = rest[at:][:length], at + length
    return files
