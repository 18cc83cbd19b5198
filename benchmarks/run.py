"""Times Galley beside its peers in one run, and prints each stage's time and ratio. `make bench` builds and calls it."""

import argparse
import importlib.util
import json
import os
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from xml.sax.saxutils import escape

sys.dont_write_bytecode = True
import feeds  # noqa: E402
import report  # noqa: E402
import scenes  # noqa: E402
import tickets  # noqa: E402

HERE = Path(__file__).resolve().parent
GALLEY, DRIVER = (HERE.parent / ".build/release" / name for name in ("galley", "GalleyBenchmark"))
PARTS = ["stages", "layout", "instructions", "heights", "process", "peers", "svg", "scenes", "pdf", "decorators", "python", "cold", "threads", "stream", "growth", "goldens", "audit", "tables", "soak"]
# Valgrind counts `rep movsb` and `rep stosb` once for each byte, so glibc is told to use its vector loops.
WITHOUT_REP = "glibc.cpu.x86_rep_movsb_threshold=0x10000000:glibc.cpu.x86_rep_stosb_threshold=0x10000000"
WHEELS = [peer for peer, module in (("skia", "skia"), ("takumi", "takumi_py"), ("blitz", "blitz_py")) if importlib.util.find_spec(module)]
# Skribidi takes the first font that has a script.
FALLBACK = ["Inter-roman", "NotoSansArabicUI", "NotoSansHebrew", "NotoSansDevanagariUI", "NotoSansBengaliUI", "NotoSansThaiUI", "NotoSansCJK"]
GROWTH = ["words", "no spaces", "style at every word", "right-to-left", "balanced", "truncated"]


def medians(rounds):
    return {name: {key: statistics.median(one[name][key] for one in rounds) for key in figures} for name, figures in rounds[0].items()}


class Bench:
    def __init__(self, options, work, files, has_any_script):
        self.options, self.work, self.files = options, work, files
        self.pango, self.counter = work / "pango_peer", work / "count_allocations.so"
        flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "pangocairo", "harfbuzz"], text=True).split()
        subprocess.check_call(["cc", "-O3", HERE / "peers/pango_peer.c", *flags, "-lm", "-o", self.pango])
        subprocess.check_call(["cc", "-O2", "-shared", "-fPIC", HERE / "peers/count_allocations.c", "-o", self.counter])
        self.skribidi = self.skribidi_driver(Path(options.skribidi).resolve()) if options.skribidi else None
        # The peers get the very files that Galley embeds, and no others. More fonts slow Pango down, so those of
        # scripts that the usual feeds do not have are left out.
        self.fonts = work / "fonts"
        shutil.copytree(HERE.parent / "Fonts/Files", self.fonts, ignore=None if has_any_script else shutil.ignore_patterns("Scripts"))
        self.font, self.family = [], []
        if options.font:
            self.font = [shutil.copy(options.font, self.fonts)]
            self.family = [subprocess.check_output(["fc-scan", "-f", "%{family[0]}\n", *self.font], text=True).split("\n")[0]]
        config = work / "fonts.conf"
        config.write_text(f"<fontconfig><dir>{escape(str(self.fonts))}</dir><cachedir>{escape(str(work))}/cache</cachedir></fontconfig>")
        self.env = {**os.environ, "FONTCONFIG_FILE": str(config)}
        subprocess.check_call(["fc-cache"], env=self.env)

    def skribidi_driver(self, prefix):
        """Compiles the driver against an installed Skribidi, and the HarfBuzz that is installed with it, if one is."""
        driver, libraries = self.work / "skribidi_peer", prefix / "lib"
        harfbuzz = subprocess.check_output(["pkg-config", "--cflags", "harfbuzz"], text=True).split()
        subprocess.check_call(["cc", "-O3", HERE / "peers/skribidi_peer.c", f"-I{prefix}/include", f"-I{prefix}/include/harfbuzz", *harfbuzz,
                               f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lskribidi", "-lharfbuzz", "-lm", "-o", driver])
        return driver

    def figures(self, *command, **env):
        return json.loads(subprocess.check_output(command, env={**self.env, **env}))

    def seconds(self, *command):
        start = time.perf_counter()
        subprocess.run(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return time.perf_counter() - start

    def alternate(self, rounds=None, **runs):
        """Runs each in turn, in a new process every round, and takes the median of each figure."""
        return medians([{name: run() for name, run in runs.items()} for _ in range(rounds or self.options.rounds)])

    def in_turns(self, **commands):
        """Runs the commands side by side, one at a time for 250 cells each, so that all meet the same noise."""
        live = {name: subprocess.Popen(command, env={**self.env, "PACED": "1"}, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
                for name, command in commands.items()}
        lines = {name: process.stdout.readline() for name, process in live.items()}
        while b"\n" in lines.values():
            for name, process in live.items():
                process.stdin.write(b"\n")
                lines[name] = process.stdout.readline()
        # A child's time is booked when it is waited for, which must not be during a later measurement.
        for process in live.values():
            process.communicate()
        return {name: json.loads(line) for name, line in lines.items()}

    def layout(self, rows):
        """Layout alone, in each engine that does it apart from drawing."""
        tsv, _ = feeds.write(rows, self.work / "layout")
        engines = {"galley": [DRIVER, "layout", tsv, *self.font], "pango": [self.pango, "layout", tsv, *self.family]}
        if self.skribidi:
            engines["skribidi"] = [self.skribidi, tsv, *self.font, *(file for name in FALLBACK for file in sorted(self.fonts.glob(f"{name}*")))]
        return medians([self.in_turns(**engines) for _ in range(2 * self.options.rounds + 1)])

    def instructions(self, tsv):
        """Layout's instructions for a character, in hb_shape and outside it. They repeat exactly, as times do not."""
        driver, profile = self.work / "stripped", self.work / "callgrind.out"
        # Valgrind cannot read Swift's debug information.
        subprocess.check_call(["objcopy", "--strip-debug", DRIVER, driver])
        counts = self.figures("valgrind", "--quiet", "--tool=callgrind", "--toggle-collect=*layOutCounted*", "--compress-strings=no",
                              "--compress-pos=no", f"--callgrind-out-file={profile}", driver, "layouts", tsv, *self.font,
                              GLIBC_TUNABLES=WITHOUT_REP)
        text = profile.read_text()
        total = int(re.search(r"^totals: (\d+)", text, re.M)[1])
        shaping = sum(map(int, re.findall(r"^cfn=hb_shape_full\ncalls=.*\n\d+ (\d+)", text, re.M)))
        return {"characters": counts["characters"] / counts["cells"], "hb_shape": shaping / counts["characters"],
                "rest": (total - shaping) / counts["characters"]}

    def folder(self, name):
        shutil.rmtree(self.files / name, ignore_errors=True)
        (self.files / name).mkdir()
        return self.files / name

    def render(self, jsonl, jobs=1):
        fonts = [word for font in self.font for word in ("--font", font)]
        return self.seconds(GALLEY, "render", jsonl, "--out", self.folder("galley"), "--jobs", str(jobs), *fonts)

    def whole_processes(self, tsv, jsonl, count, rounds=None):
        return self.alternate(
            rounds, galley=lambda: {"time": 1e6 * self.render(jsonl) / count},
            pango=lambda: {"time": 1e6 * self.seconds(self.pango, "render", tsv, self.folder("pango"), *self.family) / count})

    def feed(self, name, rows, parts):
        tsv, jsonl = feeds.write(rows, self.work / name, *self.family)
        result = {"cells": len(rows)}
        if "stages" in parts:
            result |= medians([self.in_turns(galley=[DRIVER, "stages", tsv, *self.font], pango=[self.pango, "stages", tsv, *self.family])
                               for _ in range(self.options.rounds)])
            counted = self.figures(DRIVER, "stages", tsv, *self.font, LD_PRELOAD=str(self.counter))
            result["galley"] |= {key: value for key, value in counted.items() if key.endswith("_allocations")}
        if "layout" in parts:
            languages = {language: [row for row in rows if row[0] == language] for language in sorted({row[0] for row in rows})}
            result["layout"] = {language: self.layout(own) for language, own in ({"all": rows} | languages).items()
                                if language == "all" or len(rows) > len(own) >= 100}
        if "instructions" in parts:
            result["instructions"] = self.instructions(tsv)
        if "heights" in parts:
            result |= self.alternate(3, heights=lambda: self.figures(DRIVER, "heights", tsv, *self.font))
        if "process" in parts:
            result["process"] = self.whole_processes(tsv, jsonl, len(rows), rounds=1)
            result["pango_pixels"] = self.figures(DRIVER, "encode", self.files / "pango")
        for peer in WHEELS if "peers" in parts else []:
            result[peer] = self.figures(sys.executable, HERE / "peers/wheel_peers.py", peer, tsv, self.fonts, *self.family)
        if "svg" in parts:
            result["svg"] = self.svg(tsv, jsonl, len(rows))
        if "audit" in parts:
            result |= self.alternate(5, audit=lambda: self.figures(DRIVER, "audit", tsv))
        if "threads" in parts:
            # The time of a process that renders only the first tenth is taken off, as its warm-up.
            _, tenth = feeds.write(rows[:len(rows) // 10], self.work / "tenth", *self.family)
            result["threads"] = self.alternate(
                2 * self.options.rounds + 1,
                **{way: lambda way=way: self.figures(DRIVER, "threads", tsv, way) for way in ("loop", "batch", "tasks")},
                **{f"jobs{n}": lambda n=n: {"cells_per_second": (len(rows) - len(rows) // 10) / (self.render(jsonl, n) - self.render(tenth, n))}
                   for n in (1, 2)})
        return result

    def scenes(self, rows):
        """CPU time and bytes for a picture. Each engine's first picture is kept beside the figures."""
        kept = Path(self.options.json).parent / "scenes"
        kept.mkdir(parents=True, exist_ok=True)
        return {scene: self.scene(scene, rows, kept) for scene in scenes.COUNTS}

    def scene(self, scene, rows, kept):
        plain, cells, count = scenes.write(scene, rows, self.work, self.options.photo)
        flags, extension = (["--format", "jpeg", "--quality", str(scenes.QUALITY)], "jpg") if scene == "jpeg" else ([], "png")

        def spent():
            return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

        def galley():
            folder, start = self.folder("galley"), spent()
            self.seconds(GALLEY, "render", *cells, "--out", folder, "--jobs", "1", *flags)
            time, files = spent() - start, sorted(folder.iterdir())
            shutil.copy(files[0], kept / f"{scene}-galley.{extension}")
            return {"time": 1e6 * time / count, "bytes": statistics.mean(file.stat().st_size for file in files)}

        result = self.alternate(galley=galley, **{
            peer: lambda peer=peer: self.figures(sys.executable, HERE / "peers/scene_peers.py", peer, scene, plain, self.fonts,
                                                 kept / f"{scene}-{peer}.{extension}")
            for peer in WHEELS if peer == "takumi" or scene != "repository"})  # Only Takumi has a driver for views.
        return result | {"shares": self.figures(GALLEY, "bench", *cells, "--json", *flags)["shares"]}

    def svg(self, tsv, jsonl, count):
        def run(folder, *command):
            time = self.seconds(*command)
            return {"time": 1e6 * time / count, "bytes": statistics.mean(file.stat().st_size for file in folder.iterdir())}

        fonts = [word for font in self.font for word in ("--font", font)]
        return self.alternate(
            galley=lambda: run(out := self.folder("galley"), GALLEY, "render", jsonl, "--format", "svg", "--out", out, "--jobs", "1", *fonts),
            pango=lambda: run(out := self.folder("pango"), self.pango, "svg", tsv, out, *self.family))

    def pdf(self, rows):
        """Tickets to one file, and a tenth of them for the growth of memory. The files are kept beside the figures."""
        def run(file, *command):
            start = time.perf_counter()
            # GNU time is small, and so the peak that it gives is not that of the Python that was forked.
            peak = subprocess.run(["/usr/bin/time", "-f", "%M", *command], env=self.env, capture_output=True, check=True).stderr.split()[-1]
            seconds = time.perf_counter() - start
            shutil.copy(file, Path(self.options.json).parent / f"tickets-{file.name}")
            return {"seconds": seconds, "bytes": file.stat().st_size, "peak": int(peak) / 1024}

        result = {}
        for count in 1_000, 10_000:
            folder = self.folder("tickets")
            tsv, cells = tickets.write(rows, count, folder)
            result[count] = self.alternate(
                galley=lambda: run(out := folder / "galley.pdf", GALLEY, "render", *cells, "--format", "pdf", "--out", out, "--jobs", "1"),
                pango=lambda: run(folder / "pango.pdf", self.pango, "tickets", tsv, folder))
        return result

    def decorators(self, rows):
        tsv, _ = feeds.write(rows, self.work / "names")
        markup = self.work / "markup.tsv"
        markup.write_bytes(subprocess.check_output([DRIVER, "markup", tsv]))
        return self.alternate(galley=lambda: self.figures(DRIVER, "decorators", tsv),
                              pango=lambda: self.figures(self.pango, "markup", markup))

    def python(self, rows):
        _, jsonl = feeds.write(rows, self.work / "calls")
        return medians([self.in_turns(swift=[DRIVER, "calls", jsonl], python=[sys.executable, HERE / "peers/python_calls.py", jsonl])
                        for _ in range(self.options.rounds)])

    def cold(self, rows):
        return self.whole_processes(*feeds.write(rows[:1], self.work / "one", *self.family), 1, rounds=41)

    def stream(self, rows):
        """The peak memory as different cells stream through `galley layout`, and rows of CSV through `galley render`."""
        def cell(index, language, title, body, _):
            made = {"language": language, "runs": [{"text": f"{title} {index}", "weight": 700}, {"text": " " + body}]}
            return json.dumps(made, ensure_ascii=False)

        def row(index, *fields):
            quoted = ",".join('"' + field.replace('"', '""') + '"' for field in fields)
            return "id,language,title,body,footnote\n" * (index == 0) + f"{index},{quoted}"

        template, total = self.work / "rows.json", self.options.stream_cells
        template.write_text(json.dumps({"name": "row{{id}}", "language": "{{language}}", "scale": 1, "column": [
            {"spacing": 8, "row": [{"text": "{{title}}", "weight": 700, "maxLines": 1}, {"text": "{{id}}"}]}, {"text": "{{body}}"}]}))
        return {"cells": self.peaks(["layout", "-"], cell, rows, total),
                "rows": self.peaks(["render", template, "--data", "-", "--out", self.folder("galley")], row, rows, total // 10)}

    def peaks(self, arguments, line, rows, total):
        peaks = {}
        process = subprocess.Popen([GALLEY, *arguments], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        for index in range(total):
            process.stdin.write(line(index, *rows[index % len(rows)]).encode() + b"\n")
            if index + 1 in (total // 10, total):
                status = Path(f"/proc/{process.pid}/status").read_text()
                peaks["end" if peaks else "tenth"] = int(status.split("VmHWM:")[1].split()[0]) / 1024
        process.stdin.close()
        if process.wait():
            sys.exit(f"galley {arguments[0]} failed")
        return {"count": total, **peaks}

    def growth(self, _):
        return {kind: self.alternate(5, **{name: lambda size=size: self.figures(DRIVER, "growth", kind, str(size))
                                           for name, size in (("short", 100_000), ("long", 1_000_000))}) for kind in GROWTH}

    def soak(self, _):
        return self.figures(DRIVER, "soak", "1000000")

    def tables(self, rows):
        tsv, _ = feeds.write(rows, self.work / "table")
        return self.alternate(galley=lambda: self.figures(DRIVER, "tables", tsv))["galley"]

    def goldens(self, rows):
        tsv, _ = feeds.write(rows[:1000], self.work / "golden")
        folder = self.folder("goldens")
        return self.alternate(galley=lambda: self.figures(DRIVER, "goldens", tsv, folder))["galley"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="text files with a sentence on each line, as one feed")
    parser.add_argument("--corpus", help="a folder of LANGUAGE.txt files, as the Latin and world feeds")
    parser.add_argument("--catalogs", nargs="+", default=[], help="string catalogs or folders of them, as two feeds of interface text")
    parser.add_argument("--font", help="a font file to set the feeds in")
    parser.add_argument("--photo", help="a JPEG for the two scenes on a photo")
    parser.add_argument("--skribidi", metavar="PREFIX", help="where Skribidi is installed as a shared library, to time its layout too")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS[:-1], metavar="PART",
                        help=", ".join(PARTS) + "; the last runs only if it is named")
    parser.add_argument("--rounds", type=int, default=1, help="runs of each engine, of which the median counts")
    parser.add_argument("--json", default="out/bench.json", help="where the figures are written (%(default)s)")
    parser.add_argument("--baseline", help="the JSON of an earlier run, to compare with")
    parser.add_argument("--chart", help="where to write an SVG chart of the ratios")
    options = parser.parse_args()
    is_sample = not (options.files or options.corpus or options.catalogs)
    options.stream_cells = 50_000 if is_sample else 1_000_000
    try:
        baseline = json.loads(Path(options.baseline).read_text()) if options.baseline else None
        rows = feeds.from_corpus(options.corpus) if options.corpus else feeds.from_sample() if is_sample else {}
        rows |= feeds.from_catalogs(options.catalogs)
        rows |= {"files": feeds.from_files(options.files)} if options.files else {}
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if options.photo and not Path(options.photo).is_file():
        parser.error(f"{options.photo} is not a file")
    if "scenes" in options.only and not all(map(importlib.util.find_spec, ("numpy", "PIL"))):
        print("The scenes are left out, since their photos need numpy and Pillow.\n")
        options.only = [part for part in options.only if part != "scenes"]
    if min(map(len, rows.values()), default=0) < 10:
        parser.error("a feed needs at least 30 different lines of text")
    if is_sample:
        print("These figures are for a small sample text. Give CORPUS=folder for real ones.\n")

    results = {"feeds": {}}
    Path(options.json).parent.mkdir(parents=True, exist_ok=True)
    # Files go to memory where they can, so that the disk is not what is measured.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if shutil.disk_usage("/dev/shm").free > 1e9 else None) as files, \
            tempfile.TemporaryDirectory() as work:
        bench = Bench(options, Path(work), Path(files), has_any_script="files" in rows or "text" in rows)
        for name in rows:
            results["feeds"][name] = bench.feed(name, rows[name], options.only)
            report.print_feed(name, results["feeds"][name], (baseline or {}).get("feeds", {}).get(name))
        first, last = list(rows.values())[0], list(rows.values())[-1]
        for part in "scenes", "pdf", "decorators", "python", "cold", "stream", "growth", "goldens", "tables", "soak":
            if part in options.only:
                results[part] = getattr(bench, part)(last if part == "stream" else first)
                report.print_part(part, results[part])
    Path(options.json).write_text(json.dumps(results, indent=1) + "\n")
    print(f"\nThe figures are in {options.json}.")
    if options.chart:
        Path(options.chart).write_text(report.chart(results["feeds"]), encoding="utf-8")


main()
