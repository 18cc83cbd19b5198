"""Usage: test_flexbox.py [COUNT [SEED]]. Lays seeded random trees of boxes out in Galley and in Chromium, and compares
every frame. `make test-pages` builds what it needs, and GALLEY may name another build."""

import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

GALLEY = os.environ.get("GALLEY", Path(__file__).resolve().parents[2] / ".build/debug/galley")
# Chromium counts in 64ths of a pixel, and its errors add up along a line.
TOLERANCE = 0.25
WORDS = {"fill": "stretch", "start": "flex-start", "end": "flex-end", "between": "space-between", "around": "space-around", "evenly": "space-evenly"}
PROPERTIES = {"width": "width", "height": "height", "minWidth": "min-width", "maxWidth": "max-width", "minHeight": "min-height",
              "maxHeight": "max-height", "basis": "flex-basis", "align": "align-items", "alignSelf": "align-self",
              "justify": "justify-content", "alignLines": "align-content"}
EDGES = {"top": "block-start", "leading": "inline-start", "bottom": "block-end", "trailing": "inline-end"}
FRAMES = """
document.body.innerHTML = arguments[0];
return [...document.body.children].map(cell => {
  const corner = cell.getBoundingClientRect();
  return [cell, ...cell.querySelectorAll("div")].map(view => {
    const frame = view.getBoundingClientRect();
    return [frame.x - corner.x, frame.y - corner.y, frame.width, frame.height];
  });
});
"""


def random_cell(dice):
    def points(most):
        return dice.randrange(0, most + 1, 2)

    def length(most):
        return f"{dice.randrange(10, 101, 10)}%" if dice.random() < 0.25 else points(most)

    def some(makers):
        return {key: make() for key, (chance, make) in makers.items() if dice.random() < chance}

    def alignment(axis):
        # In a column, Galley takes baseline for start.
        return dice.choice(["fill", "start", "center", "end"] + ["baseline"] * (axis == "row"))

    def stack(depth, in_wrapping_column=False):
        spread = ["start", "center", "end", "between", "around", "evenly"]
        axis = dice.choice(["row", "column"])
        keys = some({"align": (0.4, lambda: alignment(axis)), "justify": (0.4, lambda: dice.choice(spread)), "spacing": (0.4, lambda: [points(12), points(12)])})
        if dice.random() < 0.25:
            # Without alignLines, Galley's lines stand at the start and CSS's are stretched.
            keys |= {"wraps": True, "alignLines": dice.choice(["fill", *spread])}
        in_wrapping_column |= axis == "column" and "wraps" in keys
        return keys | {axis: [view(depth - 1, axis, in_wrapping_column) for _ in range(dice.randint(1, 4))]}

    def view(depth, axis, in_wrapping_column):
        is_stack = depth > 0 and dice.random() < 0.5
        sized = 0.3 if is_stack else 0.7
        keys = some({
            "width": (sized, lambda: length(120)), "height": (sized, lambda: length(120)), "basis": (0.15, lambda: length(120)),
            "minWidth": (0.1, lambda: length(80)), "maxWidth": (0.1, lambda: length(160)),
            "minHeight": (0.1, lambda: length(80)), "maxHeight": (0.1, lambda: length(160)),
            "grow": (0.3, lambda: dice.choice([0.3, 1, 2, 3])), "alignSelf": (0.15, lambda: alignment(axis)),
            "aspectRatio": (0.08, lambda: dice.choice([0.5, 1, 1.5])), "insets": (0.25, lambda: [points(10) for _ in EDGES]),
            "margin": (0.25, lambda: [dice.choice([0, points(16), points(16), -4, "auto", 6 if in_wrapping_column else "5%"]) for _ in EDGES]),
            "position": (0.08, lambda: some({edge: (0.5, lambda: length(40)) for edge in EDGES})),
        })
        # A stack that does not say how it shrinks follows Galley's rules for text.
        if is_stack or "basis" in keys or dice.random() < 0.5:
            keys["shrink"] = dice.choice([0, 0.4, 1, 1, 1, 3])
        # docs/data/cards.md lists these cases, in which Chromium lays a view out twice and Galley once.
        if is_stack or in_wrapping_column or "basis" in keys:
            keys.pop("aspectRatio", None)
        if {"top", "bottom"} <= keys.get("position", {}).keys():
            keys = {key: value for key, value in keys.items() if key not in ("aspectRatio", "alignSelf")}
        keys |= stack(depth, in_wrapping_column) if is_stack else {}
        if "column" in keys and "wraps" in keys:
            keys = {key: value for key, value in keys.items() if not (key in ("height", "maxHeight") and isinstance(value, str))}
        return keys

    size = {"width": dice.choice([160, 300, 300, "fit"])} | some({"height": (0.6, lambda: dice.choice([120, 300]))})
    return stack(3) | size | {"insets": [points(10) for _ in EDGES], "direction": dice.choice(["ltr", "rtl"])}


def views_in(view):
    return view.get("row") or view.get("column") or []


def named(view):
    """`view` with an id on each of its views, so that `galley layout` prints them."""
    return {key: list(map(named, value)) if key in ("row", "column") else value for key, value in view.items()} | {"id": "view"}


def html(view, along="width"):
    def value(given):
        return WORDS.get(given, "max-content" if given == "fit" else given) if isinstance(given, str) else f"{given}px"

    axis = "column" if "column" in view else "row"
    style = {"display": "flex", "box-sizing": "border-box", "position": "relative", "flex-direction": axis, "flex-grow": view.get("grow", 0),
             "flex-wrap": "wrap" if view.get("wraps") else "nowrap", "aspect-ratio": view.get("aspectRatio", "auto")}
    style |= {PROPERTIES[key]: value(given) for key, given in view.items() if key in PROPERTIES}
    if "direction" in view:
        style["direction"] = view["direction"]
    if "spacing" in view:
        style["gap"] = " ".join(map(value, view["spacing"] if axis == "column" else reversed(view["spacing"])))
    for key, name in ("insets", "padding"), ("margin", "margin"):
        style |= {f"{name}-{edge}": value(given) for edge, given in zip(EDGES.values(), view.get(key, []))}
    if "position" in view:
        style |= {"position": "absolute"} | {f"inset-{EDGES[edge]}": value(given) for edge, given in view["position"].items()}
    style["flex-shrink"] = view.get("shrink", 0 if along in view else 1)
    inside = "".join(html(own, "height" if axis == "column" else "width") for own in views_in(view))
    return f"""<div style="{";".join(f"{name}:{given}" for name, given in style.items())}">{inside}</div>"""


def open_browser():
    options = webdriver.ChromeOptions()
    for flag in "--headless=new", "--no-sandbox", "--hide-scrollbars":
        options.add_argument(flag)
    browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    browser.get("data:text/html,<!doctype html><body style='margin:0'>")
    return browser


def disagreements(cells, browser):
    """Each cell whose frames differ, with Galley's frames and Chromium's."""
    done = subprocess.run([GALLEY, "layout", "-"], input="\n".join(json.dumps(named(cell)) for cell in cells), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[:2000]
    ours = [[[view[key] for key in ("x", "y", "width", "height")] for view in json.loads(line)["views"]] for line in done.stdout.splitlines()]
    theirs = browser.execute_script(FRAMES, "".join(map(html, cells)))
    return [(cell, own, expected) for cell, own, expected in zip(cells, ours, theirs, strict=True)
            if any(abs(a - b) > TOLERANCE for one, other in zip(own, expected, strict=True) for a, b in zip(one, other))]


def main(count="2000", seed="1"):
    dice = random.Random(int(seed))
    cells = [random_cell(dice) for _ in range(int(count))]
    browser = open_browser()
    try:
        wrong = disagreements(cells, browser)
    finally:
        browser.quit()
    for cell, own, expected in sorted(wrong, key=lambda found: len(found[1]))[:3]:
        print(json.dumps(cell), f"  Galley:   {own}", f"  Chromium: {expected}", sep="\n")
    print(f"{len(cells) - len(wrong)} of {len(cells)} trees agree with Chromium")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
