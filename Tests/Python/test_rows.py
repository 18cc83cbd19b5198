"""Rows and images in the forms that Python has them, and many rows at once."""

import collections
import csv
import dataclasses
import datetime
import decimal
import enum
import io
import os
import pickle
import signal
import sqlite3
import subprocess
import sys
import time

import numpy
import pandas
import PIL.Image
import pydantic
import pytest

import galley

GUEST = galley.Template({"runs": [{"text": "{{@number}} {{name}}"}, {"if": "seats", "text": " {{seats}}"}]})
ROWS = [{"name": "Ana", "seats": 2}, {"name": "Jo", "seats": None}]


def texts(template, rows):
    return [layout["text"] for layout in template.layout_all(rows)]


class Model(pydantic.BaseModel):
    name: str
    seats: int | None


def database():
    connection = sqlite3.connect(":memory:")
    connection.row_factory = sqlite3.Row
    return connection.execute("select 'Ana' as name, 2 as seats union all select 'Jo', null")


@pytest.mark.parametrize("rows", [
    lambda: (row for row in ROWS), lambda: pandas.DataFrame(ROWS), lambda: pandas.DataFrame(ROWS).convert_dtypes().set_index("name"),
    lambda: (row for _, row in pandas.DataFrame(ROWS).iterrows()), lambda: pandas.DataFrame(ROWS).itertuples(),
    lambda: csv.DictReader(["\ufeffName,Seats", "Ana,2", "Jo,0,"]), lambda: [Model(**row) for row in ROWS], database,
    lambda: [dataclasses.make_dataclass("Row", ["name", "seats"])(**row) for row in ROWS],
    lambda: [collections.namedtuple("Row", "name seats")(**row) for row in ROWS]])
def test_rows_come_from_anything_that_holds_them(rows):
    assert texts(GUEST, rows()) == ["1 Ana 2", "2 Jo"]
    if not isinstance(rows(), pandas.DataFrame):
        assert GUEST.layout(next(iter(rows())))["text"] == "1 Ana 2"


@pytest.mark.parametrize("value, shown", [
    (float("nan"), ""), (pandas.NaT, ""), (pandas.NA, ""), (numpy.datetime64("NaT"), ""), (decimal.Decimal("NaN"), ""), (numpy.ma.masked, ""),
    (decimal.Decimal("19.90"), "19.90"), (decimal.Decimal("1E+3"), "1000"), (3.0, "3"), (1e-7, "0.0000001"), (1e22, "1" + "0" * 22),
    (numpy.float32(0.1), "0.1"), (numpy.int64(2**62), str(2**62)), (numpy.bool_(True), "true"), (numpy.str_("a"), "a"), (float("inf"), "∞"),
    (numpy.datetime64("2026-03-14"), "2026-03-14"), (datetime.time(9, 30), "09:30:00"), (enum.Enum("Plan", {"PRO": "pro"}).PRO, "pro")])
def test_a_value_is_shown_as_python_means_it(value, shown):
    assert texts(galley.Template({"text": "[{{v}}]"}), {"v": value, "unused": object()}) == [f"[{shown}]"]


def test_a_property_is_run_only_if_the_template_names_it():
    @dataclasses.dataclass
    class Guest:
        name: str
        seats = property(lambda _: 5)
        secret = property(lambda _: pytest.fail("it was run"))

    assert texts(GUEST, Guest("Ana")) == ["1 Ana 5"]


def test_a_column_of_midnights_has_times():
    assert texts(galley.Template({"locale": "de", "text": "{{at | time}}"}), pandas.DataFrame({"at": pandas.to_datetime(["2026-03-14"])})) == ["00:00"]


def test_filters_take_pythons_values():
    template = galley.Template({"locale": "de", "text": "{{at | date}} {{at | time}} {{n | number: 1 | list}} {{day}}"})
    frame = pandas.DataFrame({"at": [pandas.Timestamp("2026-03-14 23:30", tz="Asia/Tokyo")], "n": [numpy.array([1, 2.25])],
                              "day": pandas.to_datetime(["2026-03-14"])})
    assert texts(template, frame) == ["14.03.2026 23:30 1,0 und 2,3 2026-03-14"]
    assert texts(galley.Template({"text": "{{n | number}}"}, data_locale="de"), [{"n": "1.234"}, {"n": 1.234}]) == ["1,234", "1.234"]


@pytest.mark.parametrize("rows", [pandas.DataFrame({"name": ["Ana"]}), csv.DictReader(["name", "Ana"])])
def test_a_column_that_a_table_lacks_is_one_error(rows):
    with pytest.raises(galley.UnknownNameError, match='no column "seats"'):
        GUEST.render_all(rows)


def test_a_pillow_image_or_an_open_file_is_an_image(root):
    path = root / "Tests/GalleyTests/Fixtures/quarters.png"
    template = galley.Template({"row": [{"image": "logos/{{v}}"}]})
    expected = galley.render({"row": [{"image": path.read_bytes()}]}).data
    sideways = PIL.Image.open(path).transpose(PIL.Image.Transpose.ROTATE_90)
    sideways.getexif()[0x112] = 6
    with open(path, "rb") as file:
        for image in PIL.Image.open(path), sideways, file, file:
            assert template.render({"v": image}).data == galley.render({"row": [{"image": image}]}).data == expected
    red = galley.render({"insets": 0, "width": "fit", "row": [{"image": PIL.Image.new("CMYK", (4, 4), (0, 255, 255, 0))}]})
    assert PIL.Image.open(io.BytesIO(red.data)).convert("RGB").getpixel((2, 2)) == (255, 0, 0)


@pytest.mark.parametrize("rows", [ROWS, '{"name": "Ana"}\n{"name": "Jo"}'])
def test_save_goes_by_its_extension(rows, tmp_path):
    image = GUEST.render_all(rows)[1]
    for extension, format in ("JPG", "jpeg"), ("svg", "svg"), ("png", "png"), ("part", "png"):
        image.save(tmp_path / f"a.{extension}")
        assert (tmp_path / f"a.{extension}").read_bytes() == GUEST.render_all(rows, format=format)[1].data
    for own, name in (image, "b.gif"), (pickle.loads(pickle.dumps(image)), "b.jpg"):
        with pytest.raises(galley.InvalidValueError):
            own.save(tmp_path / name)
        assert not (tmp_path / name).exists()


def test_a_bad_row_keeps_its_place_and_ends_nothing(tmp_path):
    with pytest.warns(galley.FailedCellWarning) as caught:
        images = GUEST.render_all([ROWS[0], {}, 7, ROWS[1]])
    assert [image.error and image.error.index for image in images] == [None, 1, 2, None]
    assert [warning.filename for warning in caught] == [__file__] * 2
    assert images[3].data == galley.render({"text": "4 Jo"}).data
    with pytest.raises(galley.UnknownNameError, match="item 1: "):
        images[1].save(tmp_path / "a.png")


def test_rows_are_taken_only_as_their_images_are():
    rows = iter(ROWS)
    assert next(GUEST.render_each(rows)).name == "00000" and list(rows) == ROWS[1:]


def test_many_rows_make_one_pdf(command, tmp_path):
    (tmp_path / "card.json").write_text('{"name": "{{name}}", "text": "{{name}}"}')
    template = galley.Template.load(tmp_path / "card.json")
    with pytest.warns(galley.FailedCellWarning):
        errors = template.write_pdf([ROWS[0], {}, ROWS[0]], tmp_path / "own.pdf")
    command("render", tmp_path / "card.json", "--data", "-", "--format", "pdf", "--out", tmp_path / "all.pdf", input="name\nAna\nAna")
    template.write_pdf([ROWS[0]] * 2, file := io.BytesIO())
    assert (tmp_path / "own.pdf").read_bytes() == (tmp_path / "all.pdf").read_bytes() == file.getvalue()
    assert [error.index for error in errors] == [1]
    (tmp_path / "all.pdf").chmod(0o600)
    assert template.write_pdf({"name": "2026/001"}, tmp_path / "all.pdf") == [] and (tmp_path / "all.pdf").stat().st_mode & 0o777 == 0o600
    with pytest.warns(galley.FailedCellWarning), pytest.raises(galley.UnknownNameError):
        template.write_pdf([{}], tmp_path / "own.pdf")
    assert (tmp_path / "own.pdf").read_bytes() == file.getvalue() and len(os.listdir(tmp_path)) == 3


@pytest.mark.parametrize("rows", ["[{'v': 'a'}] * 50_000", """'{"v": "a"}' * 50_000"""])
def test_ctrl_c_ends_many_rows(rows):
    """All of them would take hours."""
    program = f"import galley; t = galley.Template({{'text': '{{{{v}}}}', 'width': 2000, 'height': 2000}}); print(flush=True); t.render_all({rows}, small=True)"
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as child:
        try:
            child.stdout.readline()
            time.sleep(1)
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=120)[1]
        finally:
            child.kill()
