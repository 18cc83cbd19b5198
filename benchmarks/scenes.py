"""Seven pictures that people make, in no engine's terms, and as Galley's cells."""

import json
import re
import shutil
from pathlib import Path

COUNTS = {"colour": 600, "social": 300, "flat": 100, "gradient": 40, "photo": 16, "jpeg": 16, "repository": 200}
LABELS = {"colour": "a feed cell in colour", "social": "with an emoji and an avatar", "flat": "a 1200 × 630 card, flat",
          "gradient": "on a gradient", "photo": "on a photo, as PNG", "jpeg": "on a photo, as JPEG",
          "repository": "the repository card, from data"}
TINT, TITLE, BODY, FOOTNOTE, NAVY = "#f6f8fa", "#0b57d0", "#1f2328", "#59636e", "#1e1b4b"
QUALITY = 85
TEMPLATE = Path(__file__).resolve().parents[1] / "Examples/Cards/repository.card.json"


def argb(colour):
    return 0xFF000000 | int(colour[1:], 16)


def is_card(scene):
    return scene not in ("colour", "social")


def make_photo(path, width, height, seed):
    """Noise at five scales, which compresses about as a photograph does."""
    import numpy as np
    from PIL import Image
    random, pixels = np.random.default_rng(seed), np.full((height, width, 3), 128.0)
    for side, strength in (4, 90), (16, 50), (64, 25), (256, 12):
        noise = random.integers(0, 256, (max(2, side * height // width), side, 3), dtype=np.uint8)
        pixels += strength * (np.asarray(Image.fromarray(noise).resize((width, height), Image.BICUBIC)) / 128 - 1)
    pixels += random.normal(0, 2, pixels.shape)
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(path, quality=QUALITY)


def repository(index, picture, folder):
    """A row for the template, with a logo of its own."""
    words = re.findall(r"\w{3,10}", " ".join(picture[key] for key in ("title", "footnote", "body")).lower()) + ["none"] * 7
    (folder / "images").mkdir(exist_ok=True)
    make_photo(folder / f"images/logo{index}.jpg", 256, 256, index)
    counts = ("people_outline", "contributors"), ("star_border", "stars"), ("call_split", "forks")
    return {"id": f"{index:05}", "locale": picture["language"], "owner": words[0], "repository": "-".join(words[1:3]),
            "about": picture["body"], "logo": f"logo{index}.jpg", "topics": words[3:7],
            "counts": [{"icon": icon, "number": (7 * index + place) % 1000, "label": label} for place, (icon, label) in enumerate(counts)],
            "languages": [{"width": width, "share": width / 12, "color": color} for width, color in ((500 + index, "#f05138"), (260, "#3572a5"))]}


def pictures(scene, rows, folder, photo):
    """No two share a sentence, a photo's file or a gradient. Each photo is a copy of `photo`, if there is one."""
    for index, row in enumerate(rows[:COUNTS[scene]]):
        picture = dict(zip(("language", "title", "body", "footnote"), row))
        if scene == "social":
            picture |= {"body": f"{picture['body']} {chr(0x1F600 + index % 60)}", "avatar": f"avatar{index}.jpg"}
            make_photo(folder / picture["avatar"], 256, 256, index)
        elif scene == "repository":
            picture = repository(index, picture, folder)
        elif scene == "gradient":
            picture["gradient"] = [f"#4f{70 + index:02x}e5", f"#db27{119 + index:02x}"]
        elif scene in ("photo", "jpeg"):
            picture["photo"] = f"photo{index}.jpg"
            if photo:
                shutil.copyfile(photo, folder / picture["photo"])
            elif not (folder / picture["photo"]).exists():
                make_photo(folder / picture["photo"], 2400, 1600, index)
        yield picture


def feed_cell(language, title, body, footnote):
    return {"language": language, "size": 15, "background": TINT, "color": BODY, "runs": [
        {"text": title, "weight": 700, "color": TITLE}, {"text": f" {body}\n"}, {"text": footnote, "size": 13, "color": FOOTNOTE}]}


def cell(scene, picture):
    if not is_card(scene):
        made = feed_cell(*(picture[key] for key in ("language", "title", "body", "footnote")))
        if "avatar" in picture:
            made["leadingImage"] = {"image": picture["avatar"], "width": 40, "height": 40, "cornerRadius": 20, "alignment": "top"}
        return made
    made = {"language": picture["language"], "width": 1200, "height": 630, "scale": 1, "insets": 80, "verticalAlignment": "top",
            "color": "#fff", "background": NAVY,
            "runs": [{"text": f"{picture['title']}\n", "size": 64, "weight": 700}, {"text": picture["body"], "size": 32}]}
    if "gradient" in picture:
        made["gradient"] = {"colors": picture["gradient"], "start": [0, 0], "end": [1, 1]}
    if "photo" in picture:
        made |= {"backgroundImage": picture["photo"], "gradient": {"colors": ["#00000000", "#000000cc"]}}
    return made


def write(scene, rows, folder, photo=None):
    """Writes the scene for the peers (.json) and for `galley` (.jsonl), and returns the first path, `galley`'s input and the count."""
    made = list(pictures(scene, rows, folder, photo))
    plain, cells = folder / f"{scene}.json", folder / f"{scene}.jsonl"
    plain.write_text(json.dumps(made))
    if scene == "repository":
        return plain, [shutil.copy(TEMPLATE, folder), "--data", plain], len(made)
    cells.write_text("".join(json.dumps(cell(scene, picture)) + "\n" for picture in made))
    return plain, [cells], len(made)
