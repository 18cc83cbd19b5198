"""A template whose rows come from a server's visitors."""

import json
import shutil

import pytest

import galley


@pytest.fixture
def site(root, tmp_path, monkeypatch):
    (tmp_path / "logos").mkdir()
    for name in "logos/a.png", "secret.png":
        shutil.copy(root / "Tests/GalleyTests/Fixtures/quarters.png", tmp_path / name)
    (tmp_path / "logos/broken.png").write_text("no image")
    (tmp_path / "logos/folder.png").mkdir()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def is_drawn(template, value):
    try:
        return "\ufffc" in template.layout({"v": value})["text"]
    except galley.FileError:
        return False


@pytest.mark.parametrize("cell", [lambda path: {"runs": [{"image": path}]}, lambda path: {"html": f'<img src="{path}">'},
                                  lambda path: {"markdown": f"![]({path})", "blocks": True}])
def test_a_row_chooses_a_file_only_where_the_author_allows_it(site, cell):
    (site / "card.json").write_text(json.dumps(cell("{{v}}")))
    for closed in galley.Template(cell("{{v}}")), galley.Template.load("card.json"), galley.Template.load("card.json", renderer=galley.Renderer(images="logos")):
        assert not is_drawn(closed, "secret.png") and is_drawn(closed, (site / "secret.png").read_bytes())
    assert not is_drawn(galley.Template(cell("{{v}}.png")), "secret")
    for allowed in (galley.Template(cell("logos/{{v}}")), galley.Template(cell("{{v}}"), images="logos"), galley.Template.load("card.json", images="logos"),
                    galley.Template(cell("{{v}}"), renderer=galley.Renderer(images="logos"))):
        assert is_drawn(allowed, "a.png")
        assert not is_drawn(allowed, "../secret.png") and not is_drawn(allowed, str(site / "secret.png"))
    assert is_drawn(galley.Template(cell("secret.png")), "")


@pytest.mark.parametrize("row", [
    {"v": "no.png"}, {"v": "broken.png"}, {"v": "folder.png"}, {"v": "a.png/b"}, {"v": "a" * 5000}, {"v": "../../x"},
    {"v": "a.png", "language": "tlh"}, {"v": b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><g></svg>'}])
def test_an_error_names_none_of_the_servers_folders(site, row):
    template = galley.Template({"language": "{{language | default: en}}", "hyphenate": True, "runs": [{"text": "otters"}, {"image": "{{v}}"}]}, images="logos")
    with pytest.raises(galley.GalleyError) as caught:
        template.render(row)
    assert not [word for word in str(caught.value).split() if word.lstrip("\"'(").startswith(("/", "file:"))], caught.value
