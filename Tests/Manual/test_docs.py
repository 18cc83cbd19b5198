"""Checks that every public symbol has a doc comment, and that the manual's links and pictures lead somewhere."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / ".build/debug"
MODULES = "GalleyText GalleyRaster Galley GalleyScreens GalleyBook GalleyTesting GalleyCommands".split()

maps = [*ROOT.glob("Sources/System/*/module.modulemap"), *(BUILD / f"{name}.build/module.modulemap" for name in ("BlendKernel", "BundledFonts", "HTTPShim", "ICUShim"))]
flags = [word for path in maps for word in ("-Xcc", f"-fmodule-map-file={path}")]
flags += subprocess.check_output("pkg-config --cflags-only-I harfbuzz freetype2".split(), text=True).split()
target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"]
with tempfile.TemporaryDirectory() as work:
    for module in MODULES:
        subprocess.check_call(["swift", "symbolgraph-extract", "-module-name", module, "-I", BUILD / "Modules", *flags, "-target", target,
                               "-skip-synthesized-members", "-skip-inherited-docs", "-output-dir", work])
    symbols = [symbol for path in Path(work).iterdir() for symbol in json.loads(path.read_text())["symbols"]]
# The compiler writes init(rawValue:) itself.
bare = [".".join(symbol["pathComponents"]) for symbol in symbols if "docComment" not in symbol and symbol["pathComponents"][-1] != "init(rawValue:)"]
assert len(symbols) > 1000 and not bare, f"no doc comment: {bare}"
print(f"ok: {len(symbols)} public symbols have doc comments")


def anchors(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for source in re.findall(r'<img src="([^"]+)"', text):
        picture = Path(os.path.normpath(page.parent / source))
        assert picture.is_file() and ROOT / "Goldens" in picture.parents, f"{page.name}: {source} is not a golden"
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", text):
        other = page.parent / path if path else page
        assert other.exists() and (not anchor or anchor in anchors(other)), f"{page.name}: {path}#{anchor} leads nowhere"
print("ok: the manual's links and pictures")
