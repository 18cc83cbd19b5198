#!/usr/bin/env python3
"""Usage: api_reference.py FOLDER. Writes a page for each public type, and an index to search, from the compiler's symbol graphs."""

import re
import sys
from collections import defaultdict
from html import escape
from pathlib import Path

sys.dont_write_bytecode = True
import public_symbols  # noqa: E402

ROOT = Path(__file__).resolve().parents[1]
TYPES = "struct", "class", "enum", "protocol"
SECTIONS = {"Cases": ["enum.case"], "Types": [*TYPES, "typealias", "associatedtype"], "Initializers": ["init"],
            "Values": ["type.property", "var"], "Properties": ["property", "subscript", "type.subscript"],
            "Functions": ["method", "type.method", "func", "func.op"]}
# These say nothing that a reader looks for.
IMPLIED = "Copyable", "Escapable", "BitwiseCopyable", "SendableMetatype"
STYLE = (ROOT / "Sources/GalleyBook/Pages/Resources/base.css").read_text() + """
main { max-width: 60rem; margin: auto; padding: 16px 16px 64px; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; margin: 0; padding: 8px 12px; background: var(--panel); border: 1px solid var(--line); border-radius: 6px; }
pre, code { font: 13.5px/1.5 ui-monospace, monospace; }
pre a { text-decoration: none; }
article { margin: 18px 0; scroll-margin: 16px; }
article p { margin: 6px 12px; }
article:target > pre { border-color: var(--accent); }
input { width: 100%; padding: 8px 12px; font: inherit; }
ul { list-style: none; padding: 0; overflow-wrap: anywhere; }
li span, small { color: var(--muted); }
"""
SEARCH = """
const [search, rows] = [document.querySelector("input"), [...document.querySelectorAll("li")]];
(search.oninput = () => {
  const words = search.value.toLowerCase().split(/\\s+/).filter(Boolean);
  for (const row of rows) row.hidden = words.length ? !words.every((word) => row.firstChild.text.toLowerCase().includes(word)) : row.className === "member";
  for (const section of document.querySelectorAll("section")) section.hidden = !section.querySelector("li:not([hidden])");
})();
"""


class Symbol:
    def __init__(self, entry, module):
        self.entry, self.module, self.names = entry, public_symbols.IMPORTS[module], entry["pathComponents"]
        self.kind, self.path = entry["kind"]["identifier"].removeprefix("swift."), ".".join(self.names)
        self.comment = "\n".join(line["text"] for line in entry.get("docComment", {}).get("lines", []))
        # A page is a type, its extensions in one module, or a module's free functions.
        self.page = self.module, self.path if self.kind in TYPES else ".".join(self.names[:-1])
        self.url = None

    def place(self):
        location = self.entry.get("location", {})
        return location.get("uri", ""), location.get("position", {}).get("line", 0), self.path


def file_name(page):
    return ".".join(filter(None, page)) + ".html"


def inline(text):
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(text))


def prose(comment):
    parts = re.split(r"^```\w*\n(.*?)^```", comment, flags=re.S | re.M)
    return "".join(f"<pre>{escape(part)}</pre>" if index % 2 else "".join(f"<p>{inline(text)}</p>" for text in part.split("\n\n") if text.strip())
                   for index, part in enumerate(parts))


def document(title, body):
    return (f'<!doctype html>\n<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<title>{escape(title)}</title><link rel="stylesheet" href="style.css"><main>{body}</main></html>\n')


class Reference:
    def __init__(self, graphs):
        self.symbols = {entry["identifier"]["precise"]: Symbol(entry, graph["module"]["name"]) for graph in graphs for entry in graph["symbols"]}
        self.links = [link for graph in graphs for link in graph["relationships"]]
        self.required = {id(self.symbols[link["source"]]) for link in self.links if link["kind"] == "requirementOf"}
        self.pages = defaultdict(list)
        for symbol in sorted(self.symbols.values(), key=Symbol.place):
            members = self.pages[symbol.page]
            anchor = re.sub(r"[^\w]+", "-", symbol.names[-1]).strip("-") or "operator"
            taken = {member.url for member in members}
            urls = (f"{file_name(symbol.page)}#{anchor}{f'-{number}' * (number > 1)}" for number in range(1, len(taken) + 2))
            symbol.url = file_name(symbol.page) if symbol.kind in TYPES else next(url for url in urls if url not in taken)
            members.append(symbol)

    def link(self, identifier, text):
        symbol = self.symbols.get(identifier)
        return f'<a href="{escape(symbol.url)}">{escape(text or symbol.path)}</a>' if symbol else escape(text)

    def article(self, symbol):
        declaration = "".join(self.link(part.get("preciseIdentifier"), part["spelling"]) for part in symbol.entry["declarationFragments"])
        conditions = ", ".join(f"{rule['lhs']} {'==' if rule['kind'] == 'sameType' else ':'} {rule['rhs']}"
                               for rule in symbol.entry.get("swiftExtension", {}).get("constraints", []))
        notes = ["A requirement."] * (id(symbol) in self.required) + [f"Where {conditions}."] * bool(conditions)
        small = "".join(f"<p><small>{escape(note)}</small></p>" for note in notes)
        anchor = symbol.url.partition("#")[2] or "declaration"
        return f'<article id="{escape(anchor)}"><pre>{declaration}</pre>{prose(symbol.comment)}{small}</article>\n'

    def relatives(self, page):
        """What a type conforms to, and so has the members of; what conforms to it; and where else it is extended."""
        own = {key for key, symbol in self.symbols.items() if symbol.kind in TYPES and symbol.page == page}
        links = [link for link in self.links if link["kind"] in ("conformsTo", "inheritsFrom")]
        groups = {
            "Conforms to": {self.link(link["target"], None if link["target"] in self.symbols else link["targetFallback"].split(".")[-1])
                            for link in links if link["source"] in own} - {*IMPLIED},
            "Adopted by": {self.link(link["source"], None) for link in links if link["target"] in own and link["source"] in self.symbols},
            "Holds": {self.link(key, None) for key, symbol in self.symbols.items() if symbol.kind in TYPES and page[1] and (symbol.module, ".".join(symbol.names[:-1])) == page},
            "Also in": {f'<a href="{file_name(other)}">{other[0]}</a>' for other in self.pages if page[1] and other[1] == page[1] and other != page},
        }
        return "".join(f"<p>{title} {', '.join(sorted(items))}.</p>" for title, items in groups.items() if items)

    def page(self, page):
        members = self.pages[page]
        title = page[1] or f"Functions and values of {page[0]}"
        body = f'<a href="index.html">API reference</a><h1>{escape(title)}</h1><p><code>import {page[0]}</code></p>'
        body += "".join(self.article(symbol) for symbol in members if symbol.kind in TYPES) + self.relatives(page)
        for section, kinds in SECTIONS.items():
            if articles := [self.article(symbol) for symbol in members if symbol.kind in kinds and symbol.kind not in TYPES]:
                body += f"<h2>{section}</h2>\n" + "".join(articles)
        return document(title, body)

    def index(self):
        def row(symbol):
            summary = inline(re.split(r"(?<=\.)\s|\n\n", symbol.comment)[0])
            member = ' class="member" hidden' * (len(symbol.names) > 1)
            return f'<li{member}><a href="{escape(symbol.url)}">{escape(symbol.path)}</a> <span>{summary}</span></li>\n'

        body = '<a href="../index.html">Catalog</a><h1>API reference</h1><input type="search" placeholder="Search every name" aria-label="Search every name">'
        for module in public_symbols.PRODUCTS:
            own = sorted((symbol for symbol in self.symbols.values() if symbol.module == module), key=lambda symbol: (symbol.path.lower(), symbol.url))
            extended = [f'<li><a href="{file_name(page)}">{escape(page[1])}</a> <span>Extensions.</span></li>' for page, members in sorted(self.pages.items())
                        if page[0] == module and page[1] and not any(symbol.kind in TYPES for symbol in members)]
            body += f"<section><h2>import {module}</h2><ul>{''.join([*map(row, own), *extended])}</ul></section>"
        return document("Galley's API", f"{body}<script>{SEARCH}</script>")


def write(graphs, folder):
    reference = Reference(graphs)
    folder.mkdir(parents=True, exist_ok=True)
    files = {"style.css": STYLE, "index.html": reference.index()} | {file_name(page): reference.page(page) for page in reference.pages}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    print(f"The reference is in {folder}/index.html")


if __name__ == "__main__":
    if len(sys.argv) != 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    write(public_symbols.graphs(ROOT), Path(sys.argv[1]))
