#!/usr/bin/env python3
"""Usage: random_cells.py RELEASE DEBUG [COUNT [SEED]]. Gives the same random cells to two builds of galley.

An optimised build has no bounds checks in its inner loops, so a fault there shows as other bytes or as a crash, while a
debug build traps. Both must answer every cell, and alike, with and without the fast paths and in every format.
"""

import json
import random
import subprocess
import sys
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[1] / "GalleyTests/Fixtures"
PHRASES = ["The ferry leaves at 7:45, (weather permitting).", "Wellen\u00adbrecher office", "港の「灯台」、「桟橋」まで", "渡轮“七点”出发。",
           "العبّارة تغادر الميناء", "המעבורת יוצאת", "नौका क्षितिज की ओर", "เรือข้ามฟาก", "배가 떠난다", "⛴️👩🏽‍✈️", "a\tb", "\n", " ", "\u200e", ""]
COLOURS = ["label", "orange", "#20408080", "clear", {"light": "#123", "dark": "#fed"}]
# Lengths at nothing, and at nearly nothing, are where a loop runs off its buffer.
LENGTHS = [0, 0.01, 0.6, 7, 24, 61.5, 140]
GRADIENTS = [{"colors": ["teal", last]} | shape for last in ("pink", "clear") for shape in ({}, {"kind": "radial"}, {"dither": True}, {"end": [1, 0.3]})]
SHADOWS = [{"x": 2, "y": -3, "blur": blur, "color": "#0008"} for blur in (0, 1, 14)]
RUN = {"size": [0.1, 9, 21.3, 70], "weight": [200, 800], "italic": [True], "font": ["Noto Serif", "monospace"], "tracking": [-3, 2],
       "color": COLOURS + [{"gradient": GRADIENTS[3]}], "underline": ["single", "wavy", "dotted"], "highlight": COLOURS, "shadow": SHADOWS,
       "stroke": [{"width": 1.5, "color": "red"}], "emphasis": ["sesame"], "ruby": ["みなと"], "baselineOffset": [-30, 5]}
LABEL = {"alignment": ["center", "justified"], "maxLines": [1, 2], "truncation": ["head", "middle", "clip"], "minimumScale": [0.5],
         "lineHeight": [0, 12, "160%"], "dropCap": [3], "writingMode": ["vertical"], "breaking": ["balanced"], "indent": [-9, 30]}
PAINT = {"background": COLOURS, "gradient": GRADIENTS, "backgroundImage": ["quarters.png", "quarters-6.jpg"], "cornerRadius": LENGTHS,
         "insets": LENGTHS[:5], "height": LENGTHS}
VIEW = {"width": LENGTHS, "maxWidth": LENGTHS, "expands": [True], "opacity": [0, 0.5], "boxShadow": SHADOWS, "rotation": [90, -17.5],
        "border": [{"width": 0.3}, {"width": 9}, {"width": [0, 9, 1, 0]}, {"width": 4, "style": "dotted"}, {"width": [0.3, 5], "style": "dashed"}],
        "minHeight": LENGTHS, "aspectRatio": [0.4, 3], "margin": [-7, "auto", "5%"], "grow": [2], "shrink": [0, 3], "position": [{"top": -5}, {"trailing": "30%"}]}


def cells(count, seed):
    dice = random.Random(seed)

    def keys(table, chance):
        return {key: dice.choice(values) for key, values in table.items() if dice.random() < chance}

    def label():
        return {"runs": [{"text": dice.choice(PHRASES)} | keys(RUN, 0.1) for _ in range(dice.randint(1, 4))]} | keys(LABEL, 0.12)

    def stack(depth):
        views = [(stack(depth - 1) if depth and dice.random() < 0.3 else label()) | keys(PAINT | VIEW, 0.1) for _ in range(dice.randint(1, 3))]
        return {dice.choice(["row", "column", "grid", "overlay"]): views}

    for _ in range(count):
        page = {"width": dice.choice([1, 90, 250]), "scale": dice.choice([0.3, 1, 2])} | keys({"direction": ["rtl"], "metrics": ["ios"]}, 0.2)
        yield json.dumps((stack(2) if dice.random() < 0.4 else label()) | keys(PAINT, 0.15) | page)


def answers(program, lines, *options):
    done = subprocess.run([program, "pipe", *options], input="\n".join(lines) + "\n", cwd=FIXTURES, capture_output=True, text=True)
    found = [json.loads(line) for line in done.stdout.splitlines()]
    if len(found) < len(lines):
        sys.exit(f"{program} {' '.join(options)} ended with status {done.returncode} at this cell:\n{lines[len(found)]}\n{done.stderr[-2000:]}")
    return found


def main(release, debug, count="300", seed="1"):
    lines = list(cells(int(count), int(seed)))
    for options in ["--format=png"], ["--format=png", "--no-fast-paths"], ["--format=svg"], ["--format=pdf"]:
        optimised, checked = (answers(Path(program).resolve(), lines, *options) for program in (release, debug))
        for line, one, other in zip(lines, optimised, checked):
            if one != other:
                sys.exit(f"With {' '.join(options)}, the two builds differ for this cell:\n{line}")
        drawn = sum("data" in answer for answer in optimised)
        if drawn < 0.9 * len(lines):
            sys.exit(f"Only {drawn} of {len(lines)} cells were drawn: {next(answer for answer in optimised if 'data' not in answer)}")
        print(f"ok: {drawn} cells alike with {' '.join(options)}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) >= 3 else sys.exit(__doc__)
