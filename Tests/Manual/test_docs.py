"""Checks that every public symbol has a doc comment, and that the manual's links and pictures lead somewhere."""

import os
import re
import sys
import tempfile
from html import unescape
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.dont_write_bytecode = True
sys.path.append(str(ROOT / "scripts"))
import api_reference  # noqa: E402
import public_symbols  # noqa: E402

graphs = public_symbols.graphs(ROOT)
symbols = public_symbols.symbols(graphs)
# The compiler writes init(rawValue:) itself, and Apple documents the members of its own types.
exempt = re.compile(
    r"init\(rawValue:\)$|^((UI(?!Kit)|NS|CG|CA)[A-Za-z]+|Bundle|StringProtocol|InlinePresentationIntent|LocalizedStringResource|(List|DateComponents|RelativeDateTime)Formatter)\."
    r"|^(AttributeScopes\.UIKitAttributes|AttributedString\.MarkdownParsingOptions)\.|^String\.(Local|localized|init\((format|localized))|^k[A-Z]")
bare = [symbol["path"] for symbol in symbols if "docComment" not in symbol and not exempt.search(symbol["path"])]
assert len(symbols) > 1000 and not bare, f"no doc comment: {bare}"
print(f"ok: {len(symbols)} public symbols have doc comments")


def throws(symbol):
    """Whether it throws itself, and does not only take a closure that does."""
    text = "".join(part["spelling"] for part in symbol.get("declarationFragments", []))
    while (outer := re.sub(r"\([^()]*\)", "", text)) != text:
        text = outer
    return symbol["kind"]["identifier"].split(".")[1] in ("init", "method", "type", "func") and re.search(r"\bthrows\b", text)


throwing = [symbol for symbol in symbols if "docComment" in symbol and throws(symbol)]
silent = [symbol["path"] for symbol in throwing if not any("- Throws:" in line["text"] for line in symbol["docComment"]["lines"])]
assert len(throwing) > 50 and not silent, f"these do not say what they throw: {silent}"
print(f"ok: {len(throwing)} throwing functions say what they throw")

with tempfile.TemporaryDirectory() as work:
    api_reference.write(graphs, Path(work))
    pages = {file.name: file.read_text() for file in Path(work).iterdir()}
for name, text in pages.items():
    for path, anchor in re.findall(r'href="([^".][^"#]*)#?([^"]*)"', text):
        assert path in pages and (not anchor or f'id="{anchor}"' in pages[path]), f"{name}: {path}#{anchor} leads nowhere"
listed = set(map(unescape, re.findall(r'<a href="[^"]*">([^<]*)</a>', pages["index.html"])))
assert listed >= {symbol["path"] for symbol in symbols} >= {"Label.init(_:fitting:)", "View.background(_:cornerRadius:)", "Renderable"}
print(f"ok: the API reference has them all, on {len(pages)} pages")


def anchors(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]:
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for source in re.findall(r'<img src="([^"]+)"', text):
        picture = Path(os.path.normpath(page.parent / source))
        assert picture.is_file() and "Goldens" in picture.parts, f"{page.name}: {source} is not a golden"
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]+))?\)", text):
        other = page.parent / path if path else page
        assert other.exists() and (not anchor or anchor in anchors(other)), f"{page.name}: {path}#{anchor} leads nowhere"
print("ok: the manual's links and pictures")

# A block that starts with the path of an example quotes that file.
excerpts = [found for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")] for found in re.findall(r"^// (Examples/\S+)\n(.*?)^```", page.read_text(), re.S | re.M)]
for path, code in excerpts:
    assert all(line.strip() in (ROOT / path).read_text() for line in code.splitlines()), f"{path} no longer has:\n{code}"
print(f"ok: {len(excerpts)} excerpts of examples")

# The README's picture is the golden of a story that has the README's decorator.
assert re.search(r"^struct Shipped.*?^}", (ROOT / "README.md").read_text(), re.S | re.M)[0] in (ROOT / "Sources/Showcase/ReadmeStory.swift").read_text()

# The picture of the targets has every one, above all those that it imports.
picture = re.search(r"## The targets\n.*?```text\n(.*?)```", (ROOT / "docs/architecture.md").read_text(), re.S)[1]
level = {name: number for number, line in enumerate(picture.splitlines()) for name in re.findall(r"\b(?:Galley|UIKit)\w*", line)}
targets = re.findall(r'swift\(\s*"((?:Galley|UIKit)\w*)",\s*on: \[(.*?)\]', (ROOT / "Package.swift").read_text(), re.S)
for name, imports in targets:
    for other in re.findall(r'"((?:Galley|UIKit)\w*)"', imports):
        assert level[name] < level[other], f"the picture does not have {name} above {other}"
assert len(targets) > 20
print(f"ok: the picture of {len(targets)} targets")
