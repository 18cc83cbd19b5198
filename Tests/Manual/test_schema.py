"""Holds the values of docs/cell.schema.json against `galley`, with an independent validator. SchemaTests.swift holds
its names against the decoder's tables."""

import json
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "docs/cell.schema.json").read_text())
DEFINITIONS = SCHEMA["$defs"]
MODELS = {"artists": "favoriteMusic", "names": "friendRequest", "minutesAgo": "friendRequest"}
# Where a key of each kind of object goes in a sound cell.
PLACES = {
    "cell": lambda own: {"text": "a", **own},
    "view": lambda own: {"row": [own]},
    "style": lambda own: {"runs": [{"text": "a", **own}]},
    "run": lambda own: {"runs": [own if own.keys() & {"text", "markdown", "html", "icon", "symbol", "key", "list"} else {"image": "a.png", **own}]},
    "mixedColor": lambda own: {"text": "a", "color": {"light": "red", "dark": "blue", **own}},
    "stroke": lambda own: {"text": "a", "stroke": own},
    "border": lambda own: {"text": "a", "border": own},
    "position": lambda own: {"row": [{"position": own}]},
    "shadow": lambda own: {"text": "a", "shadow": own},
    "tabStop": lambda own: {"text": "a", "tabs": [{"position": 1, **own}]},
    "gradient": lambda own: {"text": "a", "gradient": {"colors": ["red", "blue"], **own}},
    "leadingImage": lambda own: {"text": "a", "leadingImage": {"image": "a.png", **own}},
    "model": lambda own: {"decorator": MODELS.get(next(iter(own)), "birthdate"), "model": own},
}
VALUES = [None, True, -1_000_001, -1, 0, 0.005, 0.05, 0.5, 1, 17, 501, 1001, 2001, 1_000_001, "fit", "auto", "2mm", "50%", "bold", "#12", "#fff", "..",
          "2026-03-14", [], [0.2, 0.4], [1, 2, 3, 4], ["red", "blue"], [{"text": "a"}], {}, {"wght": 1}, {"wght": 2e6}]
# What only fonts, files and catalogs can tell, the order of numbers, the count of characters, and the size that a line inherits.
BEYOND_A_SCHEMA = re.compile(r"unknown (font|icon|symbol|colour|style)|cannot read|not a file|outside the|BCP 47|no string catalog|rising order|already the name|readings for|times the size")

Draft202012Validator.check_schema(SCHEMA)
validator = Draft202012Validator(SCHEMA)
cells = [place({key: value}) for name, place in PLACES.items() for key, rule in [*DEFINITIONS[name]["properties"].items(), ("stray", {}), ("$comment", {})]
         for value in VALUES + rule.get("enum", [])]
cells += [json.loads(line) for line in (ROOT / "Examples/decorators.jsonl").read_text().splitlines()]
with tempfile.TemporaryDirectory() as work:
    shutil.copy(ROOT / "Tests/GalleyTests/Fixtures/quarters.png", f"{work}/a.png")
    Path(work, "cells").write_text("".join(json.dumps(cell) + "\n" for cell in cells))
    done = subprocess.run([ROOT / ".build/debug/galley", "layout", "cells"], cwd=work, capture_output=True, text=True)
errors = {int(line): message for line, message in re.findall(r"^cells:(\d+):\d+: (.*)", done.stderr, re.M)}
assert done.returncode == 2 and len(errors) + done.stdout.count("\n") == len(cells), done.stderr[-2000:]
disagreements = [f"{json.dumps(cell)}: {errors.get(line, 'only galley accepts it')}" for line, cell in enumerate(cells, 1)
                 if validator.is_valid(cell) == (line in errors) and not BEYOND_A_SCHEMA.search(errors.get(line, ""))]
assert not disagreements, "\n".join(disagreements)
print(f"ok: the schema and galley agree on {len(cells)} cells, of which {len(errors)} are refused")

templates = (ROOT / "docs/template.schema.json").read_text()
assert templates == subprocess.check_output(ROOT / "scripts/template-schema", text=True), "run `make record`"
for path in ROOT.glob("Examples/Cards/*.card.json"):
    Draft202012Validator(json.loads(templates)).validate(json.loads(path.read_text()))
    assert not Draft202012Validator(json.loads(templates)).is_valid({**json.loads(path.read_text()), "scale": "two"})
print("ok: the schema of templates takes the examples")
