"""Reads Apple's string catalogs without Galley, for check-strings and for the benchmark."""

import json
import plistlib
import re

SPECIFIER = re.compile(r"%%|%(?:([1-9]\d*)\$)?(?:#@(\w+)@|(0?\d*)(?:\.(\d+))?[hlqz]*([@diufs]))")
ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


def read_strings(file):
    data = file.read_bytes()
    text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    quoted = [token for token in re.findall(r'/\*.*?\*/|//[^\n]*|"(?:[^"\\]|\\.)*"', text, re.S) if token[0] == '"']
    plain = [re.sub(r"\\(?:[Uu]([0-9A-Fa-f]{4})|(.))", lambda m: chr(int(m[1], 16)) if m[1] else ESCAPES.get(m[2], m[2]), q[1:-1], flags=re.S) for q in quoted]
    return dict(zip(plain[0::2], plain[1::2]))


def entries(path):
    """Each language's strings: a format, plural forms, or a format with its named plurals."""
    if path.is_file():
        for key, entry in json.loads(path.read_text())["strings"].items():
            for language, node in entry.get("localizations", {}).items():
                if "variations" in node:
                    yield language, key, {name: form["stringUnit"]["value"] for name, form in node["variations"]["plural"].items()}, {}
                else:
                    yield language, key, node["stringUnit"]["value"], {}
    for folder in path.rglob("*.lproj") if path.is_dir() else []:
        found = {key: (value, {}) for file in folder.glob("*.strings") for key, value in read_strings(file).items()}
        for file in folder.glob("*.stringsdict"):
            found |= {key: (rule["NSStringLocalizedFormatKey"], rule) for key, rule in plistlib.loads(file.read_bytes()).items()}
        yield from ((folder.stem, key, *value) for key, value in found.items())
