import pytest

TESTS = """
import galley, pytest

@pytest.mark.parametrize("text", ["a/b", "a:b"])
def test_text(golden, text):
    golden({"text": text, "color": "COLOR"})

class TestCard:
    def test_rows(self, golden):
        golden([{"n": "x"}, {"n": "y"}], using=galley.Template({"name": "{{n}}", "text": "{{n}}"}), variants=["light", "dark"])
        golden({"text": "second"})
"""


@pytest.fixture
def run(pytester, monkeypatch):
    def run(color="red", **environment):
        for name in "CI", "GALLEY_RECORD", "GALLEY_SHARD":
            monkeypatch.setenv(name, environment.get(name, ""))
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        pytester.makepyfile(test_cells=TESTS.replace("COLOR", color))
        return pytester.runpytest_subprocess("-p", "galley.testing")

    return run


def test_goldens_are_recorded_compared_and_renewed(run, pytester):
    folder = pytester.path / "__Goldens__/test_cells"
    run(CI="true").assert_outcomes(failed=3)
    assert not list(folder.glob("*.png"))
    run().stdout.fnmatch_lines(["*recorded*look at it, and run again"])
    run(CI="true").assert_outcomes(passed=3)
    assert len(list(folder.glob("test_text*.png"))) == 2
    assert {file.stem for file in folder.glob("TestCard*.png")} == {
        "TestCard.test_rows.2", *(f"TestCard.test_rows-{row}__{variant}" for row in "xy" for variant in ("light", "dark"))}

    changed = run("green")
    changed.assert_outcomes(passed=1, failed=2)
    changed.stdout.fnmatch_lines(["*same layout, colour differs*", "*index.html*GALLEY_RECORD=failed*"])
    run("green", GALLEY_RECORD="failed").assert_outcomes(passed=3)
    run("green", CI="true").assert_outcomes(passed=3)
