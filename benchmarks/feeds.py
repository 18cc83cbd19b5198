"""The feed workload: cells of three sentences, none of them used twice."""

import json
import random
from pathlib import Path

SETS = {"latin": "en de es".split(), "world": "ar he hi bn th zh-CN ja ko ru vi".split()}
UNSPACED = ("th", "zh-CN", "ja")


def from_files(paths):
    """One sentence on each line. A file whose name is a language tag, such as de.txt, is in that language."""
    rows = []
    for path in map(Path, paths):
        language = path.stem if len(path.stem.split("-")[0]) in (2, 3) and path.stem.replace("-", "").isalpha() else "en"
        text = path.read_text(encoding="utf-8-sig").replace("\t", " ")
        lines = list(dict.fromkeys(line for line in text.split("\n") if line.strip()))
        rows += [(language, *triple) for triple in zip(lines[0::3], lines[1::3], lines[2::3])]
    random.Random(1).shuffle(rows)
    return rows


def from_corpus(folder):
    found = {name: [p for tag in tags if (p := Path(folder, f"{tag}.txt")).exists()] for name, tags in SETS.items()}
    if not any(found.values()):
        return {"text": from_files(sorted(Path(folder).glob("*.txt")))}
    return {name: from_files(paths) for name, paths in found.items() if paths}


def from_sample():
    """The model-written sentences of sample.tsv, with their words shuffled. So few words flatter any cache."""
    text = Path(__file__).with_name("sample.tsv").read_text(encoding="utf-8")
    samples, chance = [line.split("\t") for line in text.splitlines()], random.Random(1)

    def shuffled(language, sentence):
        words = sentence.split()
        return ("" if language in UNSPACED else " ").join(chance.sample(words, chance.randint(5, len(words))))

    return {name: [(language, *(shuffled(language, sentence) for _ in range(3)))
                   for language, sentence in chance.choices([s for s in samples if s[0] in tags], k=200)]
            for name, tags in SETS.items()}


def write(rows, stem, family=None):
    """Writes the feed for the peers and the driver (.tsv) and for `galley` (.jsonl), and returns both paths."""
    def cell(language, title, body, footnote):
        runs = [{"text": title, "weight": 700}, {"text": f" {body}\n"}, {"text": footnote, "size": 13, "color": "#666666"}]
        return {"language": language, "font": family, "size": 15, "background": "#ffffff", "color": "#000000", "runs": runs}

    tsv, jsonl = Path(f"{stem}.tsv"), Path(f"{stem}.jsonl")
    tsv.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    jsonl.write_text("".join(json.dumps(cell(*row), ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return tsv, jsonl
