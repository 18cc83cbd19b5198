"""A scene on Skia, Takumi or Blitz, through their Python wheels. Prints one JSON object, and keeps the first picture.

    scene_peers.py skia|takumi|blitz SCENE PICTURES.json FONTS FIRST

Start-up, loading the fonts and writing files are not timed.
"""

import json
import sys
from pathlib import Path
from time import process_time

sys.dont_write_bytecode = True
sys.path.append(str(Path(__file__).resolve().parents[1]))
from scenes import BODY, FOOTNOTE, NAVY, QUALITY, TINT, TITLE, argb, is_card  # noqa: E402

peer, scene, listing, fonts_folder, first = sys.argv[1:]
PICTURES, FOLDER = json.loads(Path(listing).read_text()), Path(listing).parent
FAMILIES = ["Inter", "Noto Color Emoji"]


def skia_painter():
    import skia
    text, unicode = skia.textlayout, skia.Unicodes.ICU.Make()
    fonts = text.FontCollection()
    fonts.setDefaultFontManager(skia.FontMgr())
    smooth = skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kNearest)

    def style(size, is_bold, colour):
        made = text.TextStyle()
        made.setFontFamilies(FAMILIES)
        made.setFontSize(size)
        made.setFontStyle(skia.FontStyle.Bold() if is_bold else skia.FontStyle.Normal())
        made.setColor(argb(colour))
        return made

    cell_styles = [style(15, True, TITLE), style(15, False, BODY), style(13, False, FOOTNOTE)]
    card_styles = [style(64, True, "#ffffff"), style(32, False, "#ffffff")]

    def paragraph(styles, runs, width):
        builder = text.ParagraphBuilder.make(text.ParagraphStyle(), fonts, unicode)
        for run_style, run in zip(styles, runs):
            builder.pushStyle(run_style)
            builder.addText(run)
            builder.pop()
        made = builder.Build()
        made.layout(width)
        return made

    def image(name):
        return skia.Image.MakeFromEncoded(skia.Data.MakeFromFileName(str(FOLDER / name)))

    def cell(picture):
        left = 68 if "avatar" in picture else 16
        label = paragraph(cell_styles, [picture["title"], f" {picture['body']}\n", picture["footnote"]], 359 - left)
        surface = skia.Surface(750, int(2 * (label.Height + 22)))
        canvas = surface.getCanvas()
        canvas.clear(argb(TINT))
        canvas.scale(2, 2)
        label.paint(canvas, left, 11)
        if "avatar" in picture:
            frame = skia.Rect.MakeXYWH(16, 11, 40, 40)
            canvas.clipRRect(skia.RRect.MakeOval(frame), True)
            canvas.drawImageRect(image(picture["avatar"]), frame, smooth)
        return surface

    def card(picture):
        surface = skia.Surface(1200, 630)
        canvas = surface.getCanvas()
        canvas.clear(argb(NAVY))
        if "gradient" in picture:
            colours = [argb(colour) for colour in picture["gradient"]]
            canvas.drawPaint(skia.Paint(Shader=skia.GradientShader.MakeLinear([(0, 0), (1200, 630)], colours)))
        if "photo" in picture:
            photo = image(picture["photo"])
            zoom = max(1200 / photo.width(), 630 / photo.height())
            width, height = zoom * photo.width(), zoom * photo.height()
            canvas.drawImageRect(photo, skia.Rect.MakeXYWH((1200 - width) / 2, (630 - height) / 2, width, height), smooth)
            canvas.drawPaint(skia.Paint(Shader=skia.GradientShader.MakeLinear([(0, 0), (0, 630)], [0, 0xCC000000])))
        paragraph(card_styles, [f"{picture['title']}\n", picture["body"]], 1040).paint(canvas, 80, 80)
        return surface

    encoding = (skia.kJPEG, QUALITY) if scene == "jpeg" else (skia.kPNG, 100)
    return lambda picture: bytes((card if is_card(scene) else cell)(picture).makeImageSnapshot().encodeToData(*encoding))


def takumi_painter():
    import takumi_py
    renderer = takumi_py.Renderer(load_default_fonts=False)
    for file in sorted([*Path(fonts_folder).glob("Inter-roman*"), *Path(fonts_folder).glob("NotoColorEmoji.*"),
                        *(Path(fonts_folder).glob("MaterialIcons*") if scene == "repository" else [])]):
        renderer.register_font(takumi_py.FontResource(file.read_bytes()))

    def box(children, **style):
        return {"type": "container", "style": style, "children": children}

    def label(*runs, **style):
        return box([{"type": "text", "text": run, "style": {"display": "inline", **own}} for run, own in runs],
                   display="block", whiteSpace="pre-wrap", **style)

    def cell(picture):
        text = label((picture["title"], {"fontWeight": 700, "color": TITLE}), (f" {picture['body']}\n", {"color": BODY}),
                     (picture["footnote"], {"fontSize": 26, "color": FOOTNOTE}), fontSize=30, flex="1")
        round_style = {"width": "80px", "height": "80px", "borderRadius": "40px", "marginRight": "24px"}
        avatar = [{"type": "image", "src": picture["avatar"], "style": round_style}] if "avatar" in picture else []
        return box([*avatar, text], display="flex", width="750px", padding="22px 32px", backgroundColor=TINT)

    def card(picture):
        style = {"backgroundColor": NAVY}
        if "gradient" in picture:
            style = {"backgroundImage": f"linear-gradient(118deg, {', '.join(picture['gradient'])})"}
        if "photo" in picture:
            style = {"backgroundImage": f"linear-gradient(#00000000, #000000cc), url({picture['photo']})",
                     "backgroundSize": "cover", "backgroundPosition": "center"}
        return label((f"{picture['title']}\n", {"fontSize": 64, "fontWeight": 700}), (picture["body"], {"fontSize": 32}),
                     width="1200px", height="630px", padding="80px", color="#fff", **style)

    def repository(row):
        """The template's card, but for a title that shrinks."""
        def flex(direction, gap, *children, **style):
            return box(list(children), display="flex", flexDirection=direction, gap=f"{gap}px", **style)

        def text(words, **style):
            return {"type": "text", "text": words, "style": style}

        two_lines = {"lineClamp": 2, "textOverflow": "ellipsis"}
        heading = flex("column", 20, label((f"{row['owner']}/", {"color": FOOTNOTE}), (row["repository"], {"fontWeight": 750}), fontSize=76, **two_lines),
                       text(row["about"], fontSize=32, lineHeight="46px", color=FOOTNOTE, **two_lines), flex="1")
        logo = {"type": "image", "src": row["logo"], "style": {"width": "180px", "height": "180px", "borderRadius": "36px"}}
        chips = [text(topic, padding="8px 20px", borderRadius="30px", backgroundColor="#ddf4ff", color="#0860ca") for topic in row["topics"]]
        counts = [label((count["icon"], {"fontFamily": "Material Icons", "color": FOOTNOTE}), (f" {count['number']} ", {"fontWeight": 650}),
                        (count["label"], {"color": FOOTNOTE})) for count in row["counts"]]
        bar = [box([], width=f"{part['width']}px", backgroundColor=part["color"]) for part in row["languages"]]
        body = flex("column", 28, flex("row", 56, heading, logo, flex="1"), flex("row", 12, *chips, flexWrap="wrap", fontSize=24, fontWeight=550),
                    flex("row", 56, *counts, fontSize=30), flex="1", padding="72px 80px 48px")
        node = flex("column", 0, body, flex("row", 0, *bar, height="20px", backgroundColor="#d0d7de"),
                    width="1200px", height="630px", backgroundColor="#fff", color=BODY)
        return renderer.render_compiled(renderer.compile_node(node), width=1200, height=630, font_families=FAMILIES,
                                        images=[takumi_py.ImageResource(row["logo"], (FOLDER / "images" / row["logo"]).read_bytes())])

    def paint(picture):
        images = [takumi_py.ImageResource(picture[key], (FOLDER / picture[key]).read_bytes())
                  for key in ("avatar", "photo") if key in picture]
        node, (width, height) = (card(picture), (1200, 630)) if is_card(scene) else (cell(picture), (750, None))
        return renderer.render_compiled(renderer.compile_node(node), width=width, height=height, font_families=FAMILIES, images=images,
                                        **({"format": "jpeg", "quality": QUALITY} if scene == "jpeg" else {}))

    return repository if scene == "repository" else paint


def blitz_painter():
    from blitz_cells import Blitz
    blitz = Blitz(sorted([*Path(fonts_folder).glob("Inter-roman*"), *Path(fonts_folder).glob("NotoColorEmoji.*")]), FAMILIES)

    def paint(picture):
        if not is_card(scene):
            avatar = FOLDER / picture["avatar"] if "avatar" in picture else None
            return blitz.cell(picture["title"], picture["body"], picture["footnote"], avatar).render_png()
        background = None
        if "gradient" in picture:
            background = f"linear-gradient(118deg, {', '.join(picture['gradient'])})"
        if "photo" in picture:
            background = "linear-gradient(#00000000, #000000cc)"
        card = blitz.card(picture["title"], picture["body"], background, FOLDER / picture["photo"] if "photo" in picture else None)
        return card.render_jpeg(quality=QUALITY) if scene == "jpeg" else card.render_png()

    # A template has a place for an image only if its first picture has one. That must not be one that is timed.
    paint(PICTURES[-1] | {key: "none.jpg" for key in ("avatar", "photo") if key in PICTURES[-1]})
    return paint


paint = {"skia": skia_painter, "takumi": takumi_painter, "blitz": blitz_painter}[peer]()
paint({key: value for key, value in PICTURES[-1].items() if key not in ("avatar", "photo")})
start = process_time()
files = [paint(picture) for picture in PICTURES]
spent = process_time() - start
Path(first).write_bytes(files[0])
print(json.dumps({"time": 1e6 * spent / len(files), "bytes": sum(map(len, files)) / len(files)}))
