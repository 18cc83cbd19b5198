"""Runs the code of docs/data/python.md, as it is today and as each release had it."""

import os
import re
import subprocess
import wsgiref.validate
from pathlib import Path
from wsgiref.util import setup_testing_defaults

import pytest

import galley


@pytest.fixture(params=["docs/data/python.md", *map(str, sorted(Path(__file__).resolve().parents[1].glob("Released/*/manual/python.md")))])
def blocks(request, root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda language: re.findall(rf"^```{language}\n(.*?)^```", (root / request.param).read_text(), re.S | re.M)


def test_the_first_example(blocks, tmp_path, capsys):
    exec(blocks("python")[0], names := {})
    assert (tmp_path / "hello.png").read_bytes() == galley.render(names["cell"]).data
    assert "contrast" in capsys.readouterr().out


@pytest.mark.parametrize("query, status, part", [("name=Zo%C3%AB", "200", b"\x89PNG"), ("", "400", b'no field "name"')])
def test_the_web_handler(blocks, query, status, part):
    exec(blocks("python")[1], names := {})
    setup_testing_defaults(environ := {"QUERY_STRING": query})
    statuses = []
    response = wsgiref.validate.validator(names["application"])(environ, lambda status, headers: statuses.append(status))
    assert part in b"".join(response) and statuses[0].startswith(status)
    response.close()


def test_the_golden(blocks, pytester, monkeypatch):
    monkeypatch.setenv("GALLEY_RECORD", "missing")
    pytester.makepyfile(test_cards=blocks("python")[2])
    pytester.runpytest("-p", "galley.testing").assert_outcomes(passed=1)
    assert len(list(pytester.path.glob("__Goldens__/test_cards/*.png"))) == 2


def test_the_rows(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(re.search(r"## Rows of data\n\n```python\n(.*?)```", (root / "docs/data/python.md").read_text(), re.S)[1], {})
    assert [(tmp_path / name).read_bytes()[:2] for name in ("1-Ana.jpg", "2-Jo.jpg")] == [b"\xff\xd8"] * 2
    assert subprocess.check_output(["pdftotext", "badges.pdf", "-"], text=True).split() == ["Ana:", "€19.90", "Jo:", "free"]


def test_node(blocks, root, tmp_path):
    (tmp_path / "hello.mjs").write_text(blocks("js")[0])
    subprocess.check_call(["node", "hello.mjs"], env={"PATH": f"{root}/.build/debug:{os.environ['PATH']}"}, timeout=60)
    assert (tmp_path / "hello.png").read_bytes() == galley.render({"text": "Hello"}).data


def test_c(blocks, root, tmp_path):
    (tmp_path / "hello.c").write_text(blocks("c")[0])
    build = root / ".build/debug"
    subprocess.check_call(["cc", "-Wall", "-Werror", "hello.c", f"-I{root}/Sources/System/CGalley", f"-L{build}", f"-Wl,-rpath,{build}", "-lgalley"])
    assert subprocess.check_output(["./a.out"]) == galley.render({"text": "Hello"}).data
