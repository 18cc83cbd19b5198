"""The keys of a cell, for an editor and a type checker. `make record` writes this file from docs/cell.schema.json."""

import builtins
import os
from collections.abc import Mapping, Sequence
from typing import IO, Any, Literal, Protocol, TypedDict, Union


class PillowImage(Protocol):
    def getbands(self) -> tuple[str, ...]: ...


ImageSource = Union[str, "os.PathLike[str]", bytes, bytearray, IO[Any], PillowImage]
"""A path, the name of an image set, a `data:` URI, or the image itself."""

Color = Union[str, Literal["label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel", "placeholderText", "link", "separator", "opaqueSeparator",
    "systemBackground", "secondarySystemBackground", "tertiarySystemBackground", "systemGroupedBackground", "secondarySystemGroupedBackground",
    "tertiarySystemGroupedBackground", "systemFill", "secondarySystemFill", "tertiarySystemFill", "quaternarySystemFill", "systemGray", "systemGray2",
    "systemGray3", "systemGray4", "systemGray5", "systemGray6", "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo",
    "purple", "pink", "brown", "mutedLabel", "accent", "clear", "black", "white"], "MixedColor"]

# No class can have these two names.
_Remarks = TypedDict("_Remarks", {"$comment": object, "$schema": str}, total=False)


class Style(_Remarks, total=False):
    font: Union[str, Sequence[str], None]
    size: Union[float, str, None]
    weight: Union[float, str, None]
    italic: Union[bool, None]
    textStyle: Union[Literal["largeTitle", "title1", "title2", "title3", "headline", "body", "callout", "subheadline", "footnote", "caption1",
        "caption2"], None]
    color: Union[Color, None]
    language: Union[str, None]
    link: Union[str, None]
    highlight: Union[Color, None]
    highlightRadius: Union[float, str, None]
    highlightPadding: Union[float, str, None]
    highlightTakesRoom: Union[bool, None]
    underline: Union[Literal["single", "thick", "double", "dotted", "dashed", "wavy", "none"], None]
    underlineColor: Union[Color, None]
    strikethrough: Union[Literal["single", "thick", "double", "dotted", "dashed", "wavy", "none"], None]
    strikethroughColor: Union[Color, None]
    stroke: Union["Stroke", None]
    shadow: Union["Shadow", None]
    tracking: Union[float, str, None]
    baselineOffset: Union[float, str, None]
    features: Union[Mapping[str, Union[int, None]], None]
    variations: Union[Mapping[str, Union[float, None]], None]
    palette: Union[int, None]
    alt: Union[str, None]
    mirrors: Union[bool, None]
    alignment: Union[Literal["start", "end", "left", "right", "center", "justified"], None]
    lineHeight: Union[float, str, None]
    lineSpacing: Union[float, str, None]
    paragraphSpacing: Union[float, str, None]
    spacingBefore: Union[float, str, None]
    firstLineIndent: Union[float, str, None]
    indent: Union[float, str, None]
    trailingIndent: Union[float, str, None]
    tabs: Union[Sequence[Union[float, str, Literal["end"], "TabStop"]], None]
    wrap: Union[Literal["words", "characters", "none"], None]
    breaking: Union[Literal["greedy", "balanced", "pretty"], None]
    hyphenate: Union[bool, None]
    paragraphMaxLines: Union[int, None]
    keepPhrases: Union[bool, None]
    writingMode: Union[Literal["horizontal", "vertical", "verticalLeftToRight"], None]
    orientation: Union[Literal["mixed", "upright", "sideways", "combined"], None]
    uprightDigits: Union[int, None]
    rubySide: Union[Literal["over", "under"], None]
    rubyOverhang: Union[bool, None]
    emphasis: Union[Literal["dot", "openDot", "circle", "openCircle", "doubleCircle", "openDoubleCircle", "triangle", "openTriangle", "sesame",
        "openSesame", "none"], None]
    emphasisSide: Union[Literal["over", "under"], None]
    punctuation: Union[Literal["full", "trimmed", "flush"], None]
    hangPunctuation: Union[bool, None]
    scriptGap: Union[float, None]
    dropCap: Union[int, None]
    detectLinks: Union["LinkDetection", bool, None]
    isolate: Union[bool, None]
    style: Union[str, Sequence[str], None]


class Cell(Style, total=False):
    name: Union[str, None]
    text: Union[str, None]
    markdown: Union[str, None]
    runs: Union[Sequence["Run"], None]
    decorator: Union[Literal["birthdate", "favoriteMusic", "friendRequest"], None]
    model: Union["Model", None]
    width: Union[float, str, Literal["fit"], None]
    height: Union[float, str, None]
    scale: Union[float, None]
    insets: Union[float, str, Sequence[Union[float, str]], None]
    background: Union[Color, None]
    backgroundImage: Union[ImageSource, None]
    backgroundSampling: Union[Literal["smooth", "nearest"], None]
    gradient: Union["Gradient", None]
    cornerRadius: Union[float, str, None]
    leadingImage: Union["SideImage", None]
    maxLines: Union[int, None]
    truncation: Union[Literal["tail", "head", "middle", "clip"], None]
    token: Union[str, Sequence["Run"], None]
    minimumScale: Union[float, None]
    verticalAlignment: Union[Literal["top", "center", "bottom"], None]
    appearance: Union[Literal["light", "dark"], None]
    contentSize: Union[Literal["xs", "s", "m", "default", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5"], None]
    increasedContrast: Union[bool, None]
    locale: Union[str, None]
    direction: Union[Literal["ltr", "rtl", "auto"], None]
    metrics: Union[Literal["font", "ios"], None]
    waive: Union[Sequence[Literal["truncated", "clipped", "overlap", "broken-word", "missing-glyph", "contrast", "untranslated", "needs-review",
        "unnamed-image", "image-contrast"]], None]
    html: Union[str, None]
    blocks: Union[bool, None]
    row: Union[Sequence["View"], None]
    column: Union[Sequence["View"], None]
    overlay: Union[Sequence["View"], None]
    spacing: Union[float, str, Sequence[Union[float, str]], None]
    align: Union[Literal["fill", "start", "center", "end", "baseline"], None]
    wraps: Union[bool, None]
    expands: Union[bool, None]
    maxWidth: Union[float, str, Literal["auto"], None]
    border: Union["Border", None]
    boxShadow: Union["Shadow", None]
    opacity: Union[float, None]
    id: Union[str, None]
    exclusions: Union[Sequence["Exclusion"], None]
    trailingImage: Union["SideImage", None]
    grid: Union[Sequence["View"], None]
    justify: Union[Literal["start", "center", "end", "between", "around", "evenly"], None]
    alignLines: Union[Literal["fill", "start", "center", "end", "between", "around", "evenly"], None]
    minWidth: Union[float, str, Literal["auto"], None]
    minHeight: Union[float, str, Literal["auto"], None]
    maxHeight: Union[float, str, Literal["auto"], None]
    aspectRatio: Union[float, None]
    rotation: Union[float, None]
    dpi: Union[float, None]
    styles: Union[Mapping[str, Mapping[str, Any]], None]


class View(Style, total=False):
    text: Union[str, None]
    markdown: Union[str, None]
    runs: Union[Sequence["Run"], None]
    html: Union[str, None]
    blocks: Union[bool, None]
    image: Union[ImageSource, None]
    sampling: Union[Literal["smooth", "nearest"], None]
    tint: Union[Color, None]
    imageMode: Union[Literal["fill", "fit"], None]
    width: Union[float, str, None]
    height: Union[float, str, None]
    insets: Union[float, str, Sequence[Union[float, str]], None]
    background: Union[Color, None]
    backgroundImage: Union[ImageSource, None]
    backgroundSampling: Union[Literal["smooth", "nearest"], None]
    gradient: Union["Gradient", None]
    cornerRadius: Union[float, str, None]
    maxLines: Union[int, None]
    truncation: Union[Literal["tail", "head", "middle", "clip"], None]
    token: Union[str, Sequence["Run"], None]
    minimumScale: Union[float, None]
    verticalAlignment: Union[Literal["top", "center", "bottom"], None]
    row: Union[Sequence["View"], None]
    column: Union[Sequence["View"], None]
    overlay: Union[Sequence["View"], None]
    spacing: Union[float, str, Sequence[Union[float, str]], None]
    align: Union[Literal["fill", "start", "center", "end", "baseline"], None]
    wraps: Union[bool, None]
    expands: Union[bool, None]
    maxWidth: Union[float, str, None]
    border: Union["Border", None]
    boxShadow: Union["Shadow", None]
    opacity: Union[float, None]
    id: Union[str, None]
    grid: Union[Sequence["View"], None]
    justify: Union[Literal["start", "center", "end", "between", "around", "evenly"], None]
    alignLines: Union[Literal["fill", "start", "center", "end", "between", "around", "evenly"], None]
    minWidth: Union[float, str, None]
    minHeight: Union[float, str, None]
    maxHeight: Union[float, str, None]
    aspectRatio: Union[float, None]
    rotation: Union[float, None]
    basis: Union[float, str, None]
    grow: Union[float, None]
    shrink: Union[float, None]
    alignSelf: Union[Literal["fill", "start", "center", "end", "baseline"], None]
    margin: Union[float, str, Sequence[Union[float, str]], None]
    position: Union["Position", None]
    code: Union[str, None]
    symbology: Union[Literal["qr", "code128", "ean13", "dataMatrix", "aztec", "pdf417"], None]


class Run(Style, total=False):
    text: Union[str, None]
    markdown: Union[str, None]
    icon: Union[str, None]
    symbol: Union[str, None]
    image: Union[ImageSource, None]
    width: Union[float, str, None]
    height: Union[float, str, None]
    cornerRadius: Union[float, str, None]
    imageAlignment: Union[Literal["baseline", "center"], None]
    sampling: Union[Literal["smooth", "nearest"], None]
    tint: Union[Color, None]
    key: Union[str, None]
    table: Union[str, None]
    arguments: Union[Sequence[Union[float, "Run", str, Sequence["Run"]]], None]
    asMarkdown: Union[bool, None]
    list: Union[Sequence[Union[str, Sequence["Run"]]], None]
    ruby: Union[str, Sequence[str], "Run", None]
    marker: Union[str, None]
    html: Union[str, None]
    blocks: Union[bool, None]


class MixedColor(_Remarks, total=False):
    light: Union[Color, None]
    dark: Union[Color, None]
    color: Union[Color, None]
    increasedContrast: Union[Color, None]
    opacity: Union[float, None]
    gradient: Union["Gradient", None]


class Exclusion(_Remarks, total=False):
    x: Union[float, str, None]
    y: Union[float, str, None]
    width: Union[float, str]
    height: Union[float, str]
    cornerRadius: Union[float, str, None]


class LinkDetection(_Remarks, total=False):
    urls: Union[bool, None]
    addresses: Union[bool, None]
    mentions: Union[str, None]
    tags: Union[str, None]


class Stroke(_Remarks, total=False):
    width: Union[float, str, None]
    color: Union[Color, None]


class Shadow(_Remarks, total=False):
    x: Union[float, str, None]
    y: Union[float, str, None]
    blur: Union[float, str, None]
    color: Union[Color, None]


class TabStop(_Remarks, total=False):
    position: Union[float, str, None]
    kind: Union[Literal["left", "center", "right"], None]


class Gradient(_Remarks, total=False):
    colors: Union[Sequence[Color], None]
    locations: Union[Sequence[float], None]
    start: Union[Sequence[float], None]
    end: Union[Sequence[float], None]
    kind: Union[Literal["linear", "radial"], None]
    dither: Union[bool, None]


class SideImage(_Remarks, total=False):
    image: Union[ImageSource, None]
    width: Union[builtins.float, str, None]
    height: Union[builtins.float, str, None]
    cornerRadius: Union[builtins.float, str, None]
    spacing: Union[builtins.float, str, None]
    alignment: Union[Literal["top", "center", "bottom"], None]
    sampling: Union[Literal["smooth", "nearest"], None]
    tint: Union[Color, None]
    float: Union[bool, None]
    alt: Union[str, None]


class Model(_Remarks, total=False):
    name: Union[str, None]
    birthday: Union[str, None]
    today: Union[str, None]
    showsTerms: Union[bool, None]
    artists: Union[Sequence[str], None]
    names: Union[Sequence[str], None]
    minutesAgo: Union[int, None]


class Border(_Remarks, total=False):
    width: Union[float, str, Sequence[Union[float, str]], None]
    color: Union[Color, None]
    style: Union[Literal["solid", "dashed", "dotted"], None]


class Position(_Remarks, total=False):
    top: Union[float, str, None]
    leading: Union[float, str, None]
    bottom: Union[float, str, None]
    trailing: Union[float, str, None]
