import base64
import dataclasses
import datetime
import decimal
import json
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import galley

CELL = {"name": "a", "width": 120, "markdown": "Seven **otters** שלום 直す 🌍"}


@pytest.mark.parametrize("format, signature", [("png", b"\x89PNG"), ("jpeg", b"\xff\xd8"), ("webp", b"RIFF"), ("svg", b"<svg"), ("pdf", b"%PDF")])
def test_an_image_is_the_commands(command, format, signature):
    image = galley.render(CELL, format=format)
    assert image.data.startswith(signature)
    assert image.data == command("render", "-", "--out", "-", "--format", format, input=json.dumps(CELL))
    assert (image.name, image.width) == ("a", 240)
    assert format in image.media_type


def test_options_reach_the_encoder(command):
    assert galley.render(CELL, format="JPG", quality=40) == galley.render(CELL, format="jpeg", quality=40) != galley.render(CELL, format="jpeg")
    assert galley.render(CELL, small=True).data == command("render", "-", "--out", "-", "--small", input=json.dumps(CELL))


def test_a_cell_may_be_json_as_it_is_saved():
    text = json.dumps(CELL, indent=2, ensure_ascii=False)
    assert galley.render(text) == galley.render(text.replace("\n", "\r\n").encode("utf-8-sig")) == galley.render([CELL]) == galley.render(CELL)


def test_a_layout_and_an_audit_are_the_commands(command):
    assert galley.layout(CELL, glyphs=True) == json.loads(command("layout", "-", "--glyphs", input=json.dumps(CELL)))
    cell = CELL | {"maxLines": 1, "color": "#ddd"}
    lines = command("audit", "-", "--json", "--variants", "dark,ax5", "--widths", "90,300", input=json.dumps(cell)).splitlines()
    assert len(lines) > 2
    assert galley.audit(cell, variants=["dark", "ax5"], widths=(90, 300)) == [galley.Finding(**json.loads(line)) for line in lines]
    assert {finding.rule for finding in galley.audit(cell, rules="contrast")} == {"contrast"}


def test_the_types_name_every_key_of_a_layout():
    label = {"writingMode": "vertical", "height": 60, "runs": [{"text": "漢", "ruby": "かん", "link": "https://a.example"}]}
    one, views = galley.layout_all([label, {"row": [{"id": "a", "text": "b"}]}], glyphs=True)
    for found, kind in [(one | views, galley.Layout), (views["views"][0], galley.ViewFrame), (one["ruby"][0], galley.Ruby), (one["links"][0], galley.Link),
                        (one["lines"][0], galley.Line), (one["lines"][0]["glyphs"][0], galley.Glyph)]:
        assert found.keys() == kind.__annotations__.keys()


def test_a_renderer_has_the_users_fonts_strings_and_assets(command, brought):
    arguments, cell = brought
    flags = "--font", arguments["fonts"], "--strings", arguments["strings"], "--assets", arguments["assets"]
    assert galley.Renderer(**arguments).render(cell).data == command("render", "-", "--out", "-", *flags, input=json.dumps(cell))


def test_a_template_draws_each_row_as_the_command_does(command, root, tmp_path):
    card, rows = root / "Examples/Cards/repository.card.json", root / "Examples/Cards/repository.jsonl"
    command("render", card, "--data", rows, "--out", tmp_path)
    template = galley.Template.load(card)
    images = template.render_all([json.loads(line) for line in rows.read_text().splitlines()])
    assert len(images) > 1
    assert {image.name: image.data for image in images} == {file.stem: file.read_bytes() for file in tmp_path.iterdir()}
    assert template.audit(rows.read_bytes(), variants=["light"]) == []


def test_a_row_may_hold_pythons_own_values(root):
    @dataclasses.dataclass
    class Row:
        price: decimal.Decimal
        day: datetime.date

    template = galley.Template({"markdown": "{{row.price}} {{row.day}} {{note}}"})
    assert template.layout({"row": Row(decimal.Decimal("19.90"), datetime.date(2026, 1, 2)), "note": "*a*"})["text"] == "19.90 2026-01-02 *a*"
    file = root / "Tests/GalleyTests/Fixtures/quarters.png"
    assert galley.render({"runs": [{"image": file.read_bytes()}]}) == galley.Renderer(images=file.parent).render({"runs": [{"image": file}]})


@pytest.mark.parametrize("call, kind, words", [
    (lambda: galley.render({"txet": "a"}), galley.UnknownNameError, 'unknown key "txet"; did you mean "text"?'),
    (lambda: galley.render('{\n "text": 1}'), galley.InvalidValueError, "line 2, column 2: text: "),
    (lambda: galley.render({"runs": [{"text": "a"}, {"text": "b", "font": "Nope"}]}), galley.UnknownNameError, "runs[1].font: "),
    (lambda: galley.render({"text": "a", "size": float("nan")}), galley.InvalidValueError, "Out of range"),
    (lambda: galley.render({"text": "\ud800"}), galley.InvalidValueError, "'utf-8' codec"),
    (lambda: galley.render({"text": {1}}), galley.InvalidValueError, "a value of type set"),
    (lambda: galley.render([CELL, {"text": "b"}]), galley.InvalidValueError, "there are 2 cells, not one; render_all"),
    (lambda: galley.render(CELL, format="gif"), galley.UnknownNameError, "format: "),
    (lambda: galley.render(CELL, quality=0), galley.InvalidValueError, "quality: "),
    (lambda: galley.render({"text": "a", "width": 1e5, "height": 1e5}), galley.LimitExceededError, ""),
    (lambda: galley.render({"runs": [{"image": b"no image"}]}), galley.CorruptDataError, "runs[0].image: "),
    (lambda: galley.render({"runs": [{"image": sys.executable}]}), galley.FileError, "runs[0].image: "),
    (lambda: galley.render({"text": "a", "language": "tlh", "hyphenate": True}), galley.UnavailableError, "hyphenate: "),
    (lambda: galley.Renderer(fonts="no.ttf"), galley.FileError, "fonts: "),
    (lambda: galley.Renderer(language_fonts={"ur": "a\0"}), galley.InvalidValueError, "'--language-font"),
    (lambda: galley.Template.load("no.json"), galley.FileError, "cannot read no.json"),
    (lambda: galley.Template({"text": "{{title}}"}).render({"tittle": "a"}), galley.UnknownNameError, 'text: the row has no field "title"'),
])
def test_an_exception_names_the_cause(call, kind, words):
    with pytest.raises(kind) as caught:
        call()
    assert str(caught.value).startswith(words)


def test_an_exception_says_which_of_several_cells_is_wrong():
    with pytest.raises(galley.UnknownNameError) as caught:
        galley.Template({"text": "{{title}}"}).layout_all([{"title": "a"}, {"title": "b"}, {}])
    assert caught.value.index == 2
    assert str(caught.value).startswith("item 2: text: ")


def test_a_missing_glyph_is_a_warning_at_the_callers_line():
    with pytest.warns(galley.MissingGlyphWarning, match="U\\+10FFFC") as caught:
        galley.render({"text": "\U0010fffc"})
    assert caught[0].filename == __file__


def test_text_that_falls_off_a_cell_is_a_finding_of_its_image():
    cell = {"height": 21, "insets": 0, "column": [{"text": "Item"}, {"text": "Total"}]}
    with pytest.warns(galley.ClippedTextWarning, match="Total"):
        image = galley.render(cell)
    assert [finding.rule for finding in image.findings] == ["clipped"] and image.data.startswith(b"\x89PNG")
    assert galley.render(cell | {"waive": ["clipped"]}).findings == ()


def test_damaged_input_gives_a_result_or_an_exception():
    sound = json.dumps({"name": "{{a}}", "width": 90, "runs": [{"each": "b", "text": "{{.}}", "size": 12}]}), '{"a": "n", "b": ["x", 2]}', "--variants=dark"
    outcomes = set()
    for seed in range(300):
        choice, parts = random.Random(seed), [bytearray(part.encode()) for part in sound]
        part = choice.choice(parts)
        at = choice.randrange(len(part))
        part[at:at + choice.choice([0, 1, 4])] = choice.choice([b"", b"\xff", b"\0", b'"', b"{", b"]", b",", b"9", b"\\u0000", b"="])
        try:
            galley.Template(bytes(parts[0])).audit(bytes(parts[1]), variants=parts[2].decode("utf-8", "surrogateescape").partition("=")[2])
            outcomes.add("result")
        except galley.GalleyError as error:
            assert error.message
            outcomes.add("exception")
    assert outcomes == {"result", "exception"}


def test_python_runs_during_a_call(brought, tmp_path):
    # The call waits for a font from a pipe, which only another thread of Python can fill.
    program = """
import os, pathlib, sys, threading, galley
os.mkfifo("pipe.ttf")
threading.Thread(target=pathlib.Path("pipe.ttf").write_bytes, args=[pathlib.Path(sys.argv[1]).read_bytes()]).start()
galley.Renderer(fonts="pipe.ttf").render({"text": "a", "font": "Fira Code"})
"""
    subprocess.run([sys.executable, "-c", program, brought[0]["fonts"] / "FiraCode-Regular.ttf"], cwd=tmp_path, check=True, timeout=60)


def test_threads_share_a_renderer():
    cells = [{"text": f"Seven otters {number} " * 3, "width": 100 + number} for number in range(60)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(galley.Renderer().render, cells)) == [galley.render(cell) for cell in cells]


def test_a_notebook_shows_an_image():
    from IPython.core.formatters import DisplayFormatter

    shown = {format: DisplayFormatter().format(galley.render(CELL, format=format))[0] for format in ("png", "svg", "webp")}
    assert base64.b64decode(shown["png"]["image/png"]) == galley.render(CELL).data
    assert shown["svg"]["image/svg+xml"].startswith("<svg")
    assert shown["webp"]["text/html"].startswith('<img src="data:image/webp;base64,UklGR')


def test_the_module_is_the_command(command):
    done = subprocess.run([sys.executable, "-m", "galley", "layout", "-"], input=b'{"text": "a"}\n{', capture_output=True)
    assert (done.returncode, done.stdout) == (2, command("layout", "-", input='{"text": "a"}'))


def test_the_package_passes_a_strict_type_check(root, tmp_path):
    done = subprocess.run([sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path, root / "Python/galley"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_type_checker_knows_a_cells_keys(root, tmp_path):
    assert (root / "Python/galley/types.py").read_text() == subprocess.check_output([root / "scripts/python-types"], text=True), "run make record"
    (tmp_path / "user.py").write_text("""import galley
galley.render({"row": [{"text": "a", "weight": "bold", "insets": [1, 2]}, {"image": b"", "border": {"style": "dashed"}}], "width": "fit"})
galley.render({"txet": "a"})
cell: galley.Cell = {"runs": [{"text": "a", "alignment": "centre"}]}
galley.Template({"text": "a", "if": "b"}).render_all({"b": b} for b in range(2))[0].save("a.png")
""")
    done = subprocess.run([sys.executable, "-m", "mypy", "--strict", "--cache-dir", "cache", "user.py"], cwd=tmp_path, capture_output=True, text=True,
                          env={"MYPYPATH": root / "Python"})
    assert {line.split(":")[1] for line in done.stdout.splitlines() if ": error:" in line} == {"3", "4"}, done.stdout
