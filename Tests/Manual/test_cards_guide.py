"""Follows the guide to cards with the debug build of `galley`."""

import os
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True
import guides  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
for page in guides.editions(ROOT, "cards-guide.md"):
    with tempfile.TemporaryDirectory() as work:
        guides.follow(page, Path(work), {"PATH": f"{ROOT}/.build/debug:{os.environ['PATH']}"})
