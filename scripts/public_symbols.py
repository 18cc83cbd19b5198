"""The public symbols of a checkout, from the compiler's symbol graphs."""

import json
import subprocess
import tempfile
from pathlib import Path

# Each product, with the targets whose names a program has by importing it.
PRODUCTS = {
    "Galley": "GalleyModel GalleyText GalleyDrawing GalleyPixels GalleyCodecs GalleyRaster GalleyCell GalleyAssets GalleyMarkup GalleyStrings "
              "GalleyDecorators GalleyViews GalleyDocumentModel GalleyDocuments Galley",
    "GalleyScreens": "GalleyScreens", "GalleyVector": "GalleyVectorFiles", "GalleyBook": "GalleyAudit GalleyBook",
    "GalleyTesting": "GalleyTesting", "GalleyCommands": "GalleyCommands", "GalleyUIKit": "UIKitEnvironment GalleyUIKit"}
IMPORTS = {target: product for product, targets in PRODUCTS.items() for target in targets.split()}


def graphs(root):
    """Builds the checkout, and returns its symbol graphs."""
    subprocess.check_call(["swift", "build", "--quiet"], cwd=root)
    build = root / ".build/debug"
    shims = (build / f"{name}.build/module.modulemap" for name in ("BundledFonts", *(path.parent.name for path in root.glob("Sources/System/*/include"))))
    flags = [word for path in (*root.glob("Sources/System/*/module.modulemap"), *shims) for word in ("-Xcc", f"-fmodule-map-file={path}")]
    flags += subprocess.check_output("pkg-config --cflags-only-I harfbuzz freetype2".split(), text=True).split()
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"]
    with tempfile.TemporaryDirectory() as work:
        for module in IMPORTS:
            subprocess.check_call(["swift", "symbolgraph-extract", "-module-name", module, "-I", build / "Modules", *flags, "-target", target,
                                   "-skip-synthesized-members", "-skip-inherited-docs", "-output-dir", work])
        return [json.loads(path.read_text()) for path in sorted(Path(work).iterdir())]


def symbols(graphs):
    """Each symbol's graph entry, with its dotted name as "path"."""
    return [symbol | {"path": ".".join(symbol["pathComponents"])} for graph in graphs for symbol in graph["symbols"]]
