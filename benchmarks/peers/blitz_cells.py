"""Cells and cards on Blitz, by its `Template`, which parses a document once and is its quickest way."""

import blitz_py
from scenes import BODY, FOOTNOTE, NAVY, TINT, TITLE


class Blitz:
    def __init__(self, fonts, families):
        blitz_py.register_fonts([file.read_bytes() for file in fonts])
        self.base = f"<style>body {{ margin: 0; font-family: {', '.join(map(repr, families))}; white-space: pre-wrap }}</style>"
        self.templates = {}

    def cell(self, title, body, footnote, avatar=None):
        """Returns a template that shows a feed cell. A template has one height, so there is one for each that occurs."""
        def fill(template):
            template.update(title=title, body=f" {body}\n", footnote=footnote)
            return template

        # The last template's layout gives the height. Where that is its own, the text is laid out only once.
        template = fill(self.templates.get("last") or self.cell_template(100, avatar))
        height = round(template.get_box("cell")[3])
        if self.templates.get(height) is not template:
            template = fill(self.templates.get(height) or self.cell_template(height, avatar))
        self.templates["last"] = template
        if avatar:
            template.set_attribute("avatar", "src", avatar.as_uri())
        return template

    def cell_template(self, height, has_avatar):
        avatar = '<img id="avatar" style="width: 40px; height: 40px; border-radius: 20px; margin-right: 12px">' if has_avatar else ""
        self.templates[height] = blitz_py.Template(
            f'{self.base}<div id="cell" style="display: flex; padding: 11px 16px; font-size: 15px; color: {BODY}">{avatar}'
            f'<div style="flex: 1"><b id="title" style="color: {TITLE}">.</b><span id="body">.</span>'
            f'<span id="footnote" style="font-size: 13px; color: {FOOTNOTE}">.</span></div></div>',
            width=375, height=height, scale=2, background=TINT, allow_file_urls=True)
        return self.templates[height]

    def card(self, title, body, background=None, photo=None):
        """Returns a template that shows a card, on `background` as CSS writes one, and that on `photo`."""
        if "card" not in self.templates:
            image = '<img id="photo" style="position: absolute; width: 1200px; height: 630px; object-fit: cover">' if photo else ""
            self.templates["card"] = blitz_py.Template(
                f'{self.base}{image}<div id="card" style="position: relative; box-sizing: border-box; height: 630px; padding: 80px; color: #fff">'
                '<div id="title" style="font-size: 64px; font-weight: 700">.</div><div id="body" style="font-size: 32px">.</div></div>',
                width=1200, height=630, background=NAVY, allow_file_urls=True)
        self.templates["card"].update(title=title, body=body)
        if background:
            self.templates["card"].set_style("card", "background", background)
        if photo:
            self.templates["card"].set_attribute("photo", "src", photo.as_uri())
        return self.templates["card"]
