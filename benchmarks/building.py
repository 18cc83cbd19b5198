#!/usr/bin/env python3
"""What a user waits for: a clean `make build`, the first debug build of the README's package, and goldens in a debug build."""

import argparse
import os
import re
import resource
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

GALLEY = Path(__file__).resolve().parents[1]
ENV = os.environ | {"SWIFT_DETERMINISTIC_HASHING": "1"}


def timed(folder, *command):
    """Runs a command, and returns its seconds by the clock and of CPU."""
    def cpu():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = time.monotonic(), cpu()
    done = subprocess.run(command, cwd=folder, env=ENV, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise SystemExit(f"{command[0]} failed in {folder}:\n{done.stdout[-2000:]}")
    return time.monotonic() - start[0], cpu() - start[1]


def median_cpu(folder, *command):
    return statistics.median(timed(folder, *command)[1] for _ in range(5))


def readme_package(checkout, folder):
    """Writes the README's program and its manifest, which takes the checkout by its URL as a user's would."""
    program, manifest = re.findall(r"^```swift\n(.*?)^```", (checkout / "README.md").read_text(), re.S | re.M)[:2]
    (folder / "Sources/Cards").mkdir(parents=True)
    (folder / "Sources/Cards/main.swift").write_text(program)
    (folder / "Package.swift").write_text(manifest.replace("file:///src/Galley", checkout.as_uri()))
    kind, name = re.search(r'(from|branch): "(.*?)"', manifest).groups()
    timed(checkout, "git", "tag" if kind == "from" else "branch", "--force", name)
    timed(folder, "swift", "package", "resolve")
    return folder


def measure(commit, cells, catalog, work):
    """Yields the name and the figure of each line, for one commit."""
    checkout = work / "Galley"
    timed(work, "git", "clone", "--no-tags", GALLEY, checkout)
    timed(checkout, "git", "checkout", subprocess.check_output(["git", "rev-parse", commit], cwd=GALLEY, text=True).strip())
    yield "a clean `make build`", "%.0f s by the clock, %.0f s of CPU" % timed(checkout, "make", "build")
    package = readme_package(checkout, work / "Cards")
    yield "the README's package, in debug", "%.0f s by the clock, %.0f s of CPU" % timed(package, "swift", "build")

    timed(checkout, "swift", "build", "--product", "galley")
    debug, release = (checkout / ".build" / kind / "galley" for kind in ("debug", "release"))
    for index, file in enumerate(cells):
        check = ["check", file, "--goldens", work / f"goldens{index}", "--jobs", "1"]
        timed(work, release, *check, "--record")
        slow, fast = (median_cpu(work, galley, *check) for galley in (debug, release))
        yield f"the goldens of {file.name}", f"{slow:.2f} s in debug, {slow / fast:.1f} times as long as in release"
    if catalog:
        (work / "one.json").write_text('{"text": "a"}')
        alone = [debug, "layout", "one.json"]
        yield f"loading {catalog.name} in debug", f"{median_cpu(work, *alone, '--strings', catalog) - median_cpu(work, *alone):.2f} s"


def main():
    def path(text):
        return Path(text).resolve()

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*", default=["HEAD"], help="the commits to measure, one after the other")
    parser.add_argument("--cells", type=path, action="append", help="cell documents whose goldens are checked")
    parser.add_argument("--catalog", type=path, help="a string catalog to load")
    options = parser.parse_args()
    for commit in options.commits:
        print(commit)
        with tempfile.TemporaryDirectory() as work:
            for name, figure in measure(commit, options.cells or [GALLEY / "Examples/decorators.jsonl"], options.catalog, Path(work)):
                print(f"  {name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
