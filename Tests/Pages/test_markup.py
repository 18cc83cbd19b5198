"""HTML and Markdown against Chromium: the words that show, and CSS's colours. `make test-pages` builds what it needs."""

import json
import random
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = Path(__file__).resolve().parents[2]
GALLEY = ROOT / ".build/debug/galley"
PAINT = """
const context = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
return arguments[0].map(color => {
  for (const style of ["#fff", color]) {
    context.fillStyle = style;
    context.fillRect(0, 0, 1, 1);
  }
  return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
});
"""


def colors():
    chance = random.Random(1)
    number = lambda low, high, unit="": f"{chance.uniform(low, high):.3f}{unit}"
    share = lambda: number(0, 100, "%")
    angle = lambda: chance.choice([number(-400, 400), number(0, 360, "deg"), number(0, 1, "turn"), number(0, 6, "rad"), number(0, 400, "grad")])
    found = ["RebeccaPurple", "#0F8", "#0f88", "#12345678", "transparent", "rgb(300, -5, 20)", "rgb(none 50% 0)", "hwb(0 70% 60%)", "bogus", "rgb(1, 2)"]
    for _ in range(8):
        found += [f"rgba({share()}, {share()}, {share()}, {number(0, 1)})", f"hsl({angle()}, {share()}, {share()})",
                  f"hsla({angle()} {share()} {share()} / {share()})", f"hwb({angle()} {number(0, 50, '%')} {number(0, 50, '%')})",
                  f"lab({share()} {number(-50, 50)} {number(-40, 40, '%')})", f"lch({number(20, 90)} {number(0, 60)} {angle()})",
                  f"oklab({number(0.2, 1)} {number(-0.1, 0.1)} {number(-0.1, 0.1)})", f"oklch({number(20, 95, '%')} {number(0, 0.2)} {angle()})",
                  f"color-mix(in srgb, teal {share()}, #f808)", f"color-mix(in oklab, crimson {share()}, transparent)"]
        found += [f"color({space} {number(0.3, 0.7)} {number(0.3, 0.7)} {number(30, 70, '%')})"
                  for space in "srgb srgb-linear display-p3 a98-rgb prophoto-rgb rec2020 xyz xyz-d50".split()]
    return found


class Markup(unittest.TestCase):
    def test_the_words_are_chromiums(self):
        files = sorted((ROOT / "Tests/Pages/markup").iterdir())
        done = subprocess.run([ROOT / "scripts/check-markup", GALLEY, *files], capture_output=True, text=True)
        self.assertEqual(done.stdout.splitlines(), ["4 of 4 HTML files agree", "1 of 1 Markdown files agree"], done.stderr)

    def test_the_colours_are_chromiums(self):
        options = webdriver.ChromeOptions()
        for flag in "--headless=new", "--no-sandbox":
            options.add_argument(flag)
        browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(browser.quit)
        given = colors()
        html = "".join(f'<div style="background: #fff"><div style="background-color: {color}; line-height: 4px">&nbsp;</div></div>' for color in given)
        with tempfile.TemporaryDirectory() as folder:
            cell = json.dumps({"name": "colors", "html": html, "width": 8, "insets": 0, "scale": 1})
            subprocess.run([GALLEY, "render", "-", "--out", folder], input=cell, text=True, check=True, stdout=subprocess.DEVNULL)
            with Image.open(f"{folder}/colors.png") as image:
                drawn = [image.convert("RGB").getpixel((4, 4 * index + 2)) for index in range(len(given))]
        wrong = [(color, ours, theirs) for color, ours, theirs in zip(given, drawn, browser.execute_script(PAINT, given))
                 if max(abs(a - b) for a, b in zip(ours, theirs)) > 2]
        self.assertEqual(wrong, [])


unittest.main()
