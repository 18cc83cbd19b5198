"""Every showcase story, as SVG in Chromium and as PDF in Poppler, against its golden. `make test-pages` builds what it needs.

With SCREENSHOTS set to a folder, each pair that differs is pictured there.
"""

import base64
import io
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
DRAW = """
const [source, width, height, scale, done] = arguments, image = new Image();
image.onerror = () => done(null);
image.onload = () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: Math.ceil(width * scale), height: Math.ceil(height * scale)});
  canvas.getContext("2d").drawImage(image, 0, 0, width * scale, height * scale);
  done(canvas.toDataURL());
};
image.src = source;
"""
# In squares of 4 pixels and levels of 255. Readers smooth an edge in their own ways.
# A letter that is missing is over the first limit, and text that is a pixel out of place is over the second.
MOST_IN_A_SQUARE, MOST_OF_THE_DETAIL = 72, 0.1


def squares(image, size):
    """On grey, without the last row and column, which a vector file covers only in part."""
    ground = Image.new("RGBA", size, "#808080")
    ground.alpha_composite(image.convert("RGBA"))
    return np.asarray(ground.convert("RGB").crop((0, 0, (size[0] - 1) // 4 * 4, (size[1] - 1) // 4 * 4)).reduce(4), dtype=float)


def differences(drawn, golden):
    expected = squares(golden, golden.size)
    error = np.abs(squares(drawn, golden.size) - expected)
    return error.max(), error.sum() / max(np.abs(expected - np.median(expected, axis=(0, 1))).sum(), 1)


class Vectors(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for kind in "svg", "pdf":
            subprocess.run([ROOT / ".build/debug/ShowcaseBook", "render", "--format", kind, "--out", cls.folder], check=True, stdout=subprocess.DEVNULL)
        cls.goldens = {path: cls.folder / path.relative_to(ROOT / "Goldens") for path in ROOT.glob("Goldens/*/*.png")}
        cards = ROOT / "Examples/Cards"
        for rows in *cards.glob("*.csv"), *cards.glob("*.jsonl"):
            for kind in "svg", "pdf":
                subprocess.run([ROOT / ".build/debug/galley", "render", cards / f"{rows.stem}.card.json", "--data", rows, "--format", kind,
                                "--out", cls.folder / rows.stem], check=True)
            cls.goldens |= {path: cls.folder / rows.stem / path.name for path in cards.glob(f"Goldens/{rows.stem}/*.png")}

    def compare(self, kind, draw):
        self.assertGreater(len(self.goldens), 200)
        for path, stem in sorted(self.goldens.items()):
            with self.subTest(f"{stem.parent.name}/{stem.stem}"), Image.open(path) as golden:
                size = [float(side) for side in re.search(r'viewBox="0 0 (\S+) (\S+)"', stem.with_suffix(".svg").read_text()).groups()]
                # A picture is rounded up to whole pixels, so its scale is the nearest half, unless it is a printer's.
                scale = golden.width / size[0]
                half = round(2 * scale) / 2
                drawn = draw(stem.with_suffix("." + kind), size, half if abs(half - scale) < 0.1 else scale)
                worst, share = differences(drawn, golden)
                if os.environ.get("SCREENSHOTS") and (worst > MOST_IN_A_SQUARE or share > MOST_OF_THE_DETAIL):
                    pair = Image.new("RGBA", (golden.width, 2 * golden.height))
                    pair.paste(golden.convert("RGBA"))
                    pair.paste(drawn.convert("RGBA"), (0, golden.height))
                    pair.save(f"{os.environ['SCREENSHOTS']}/{kind}-{stem.parent.name}-{stem.name}")
                self.assertTrue(worst <= MOST_IN_A_SQUARE and share <= MOST_OF_THE_DETAIL, f"{worst:.0f} levels; {share:.1%} of the detail")

    def test_the_comparison_sees_a_pixel_out_of_place_and_a_missing_letter(self):
        golden = Image.open(ROOT / "Goldens/Runs/Fonts__default.png").convert("RGB")
        moved, erased = golden.copy(), golden.copy()
        moved.paste(golden, (0, 1))
        erased.paste("white", (32, 20, 52, 70))
        self.assertGreater(differences(erased, golden)[0], MOST_IN_A_SQUARE)
        self.assertGreater(differences(moved, golden)[1], MOST_OF_THE_DETAIL)

    def test_svg_in_chromium(self):
        options = webdriver.ChromeOptions()
        for flag in "--headless=new", "--no-sandbox", "--disable-background-networking", "--disable-component-update":
            options.add_argument(flag)
        browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(browser.quit)

        def draw(file, size, scale):
            source = "data:image/svg+xml;base64," + base64.b64encode(file.read_bytes()).decode()
            return Image.open(io.BytesIO(base64.b64decode(browser.execute_async_script(DRAW, source, *size, scale).split(",")[1])))

        self.compare("svg", draw)

    def test_pdf_in_poppler(self):
        def draw(file, size, scale):
            subprocess.run(["qpdf", "--check", file], check=True, stdout=subprocess.DEVNULL)
            # Poppler puts each letter on a whole pixel, so it draws twice as large.
            done = subprocess.run(["pdftocairo", "-png", "-transp", "-singlefile", "-r", str(144 * scale), file, "-"], check=True, capture_output=True)
            self.assertEqual(done.stderr, b"")
            return Image.open(io.BytesIO(done.stdout)).convert("RGBa").reduce(2)

        self.compare("pdf", draw)


if __name__ == "__main__":
    unittest.main()
