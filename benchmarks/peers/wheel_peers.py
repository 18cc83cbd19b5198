"""The feed workload on Skia Paragraph, Takumi or Blitz, through their Python wheels. Prints one JSON object.

    wheel_peers.py skia|takumi|blitz FEED.tsv FONTS [FAMILY]

Only calls on objects that are already built are timed, so that the bindings cost little.
"""

import json
import sys
from pathlib import Path
from time import perf_counter

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1]))
from scenes import BODY, FOOTNOTE, TINT, TITLE, argb  # noqa: E402

peer, feed, fonts_folder, *own_family = sys.argv[1:]
FAMILIES = own_family + ["Inter", "Noto Sans Arabic UI", "Noto Sans Hebrew", "Noto Sans Devanagari UI",
                         "Noto Sans Bengali UI", "Noto Sans Thai UI", "Noto Sans CJK JP"]
CELLS = [row.split("\t") for row in Path(feed).read_text(encoding="utf-8").rstrip("\n").split("\n")]
series = {}


def timed(stage, call):
    start = perf_counter()
    result = call()
    series.setdefault(stage, []).append(1e6 * (perf_counter() - start))
    return result


def run_skia():
    import skia
    text = skia.textlayout
    fonts = text.FontCollection()
    fonts.setDefaultFontManager(skia.FontMgr())
    unicode = skia.Unicodes.ICU.Make()

    def style(size, weight, color):
        made = text.TextStyle()
        made.setFontFamilies(FAMILIES)
        made.setFontSize(size)
        made.setFontStyle(weight)
        made.setColor(color)
        return made

    styles = [style(15, skia.FontStyle.Bold(), argb(TITLE)), style(15, skia.FontStyle.Normal(), argb(BODY)),
              style(13, skia.FontStyle.Normal(), argb(FOOTNOTE))]
    for _, title, body, footnote in CELLS:
        builder = text.ParagraphBuilder.make(text.ParagraphStyle(), fonts, unicode)
        for run_style, run in zip(styles, (title, f" {body}\n", footnote)):
            builder.pushStyle(run_style)
            builder.addText(run)
            builder.pop()
        paragraph = builder.Build()
        timed("layout", lambda: paragraph.layout(343))

        def draw():
            surface = skia.Surface(750, int(2 * (paragraph.Height + 22)))
            canvas = surface.getCanvas()
            canvas.clear(argb(TINT))
            canvas.scale(2, 2)
            paragraph.paint(canvas, 16, 11)
            return surface.makeImageSnapshot()

        image = timed("raster", draw)
        series.setdefault("bytes", []).append(timed("png", image.encodeToData).size())
        timed("rewrap", lambda: paragraph.layout(288))
    series["total"] = list(map(sum, zip(series["layout"], series["raster"], series["png"])))


def run_takumi():
    import takumi_py
    renderer = takumi_py.Renderer(load_default_fonts=False)
    for file in sorted(path for path in Path(fonts_folder).rglob("[!.]*") if path.is_file()):
        renderer.register_font(takumi_py.FontResource(file.read_bytes()))
    size = {"width": 750, "height": None, "font_families": FAMILIES}
    for _, title, body, footnote in CELLS:
        runs = [(title, {"fontWeight": 700, "color": TITLE}), (f" {body}\n", {"color": BODY}), (footnote, {"fontSize": 26, "color": FOOTNOTE})]
        node = renderer.compile_node({
            "type": "container",
            "style": {"display": "block", "width": "750px", "padding": "22px 32px", "fontSize": 30,
                      "backgroundColor": TINT, "whiteSpace": "pre-wrap"},
            "children": [{"type": "text", "text": t, "style": {"display": "inline", **s}} for t, s in runs]})
        # Layout goes first, so that it too sees the text for the first time.
        timed("layout", lambda: renderer.measure_compiled(node, **size))
        series.setdefault("bytes", []).append(len(timed("total", lambda: renderer.render_compiled(node, **size))))


def run_blitz():
    from blitz_cells import Blitz
    blitz = Blitz(sorted(path for path in Path(fonts_folder).rglob("[!.]*") if path.is_file()), FAMILIES)
    for _, title, body, footnote in CELLS:
        series.setdefault("bytes", []).append(len(timed("total", lambda: blitz.cell(title, body, footnote).render_png())))


{"skia": run_skia, "takumi": run_takumi, "blitz": run_blitz}[peer]()
measured = {stage: values[len(values) // 10:] for stage, values in series.items()}
print(json.dumps({stage: sum(values) / len(values) for stage, values in measured.items()}))
