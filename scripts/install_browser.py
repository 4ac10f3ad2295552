#!/usr/bin/env python3
"""install_browser.py FOLDER: for `meson install`, copies there what scripts/browser has built, if it has."""

import os
import shutil
import sys
from pathlib import Path

if __name__ == "__main__":
    parts = Path(os.environ["MESON_SOURCE_ROOT"], ".build/browser/parts")
    if parts.is_dir():
        folder = Path(os.environ.get("DESTDIR", "") + sys.argv[1])
        print(f"Installing {parts} to {folder}")
        shutil.copytree(parts, folder, dirs_exist_ok=True)
