/// Every longhand property that Galley reads. To add one, give it a field in `StyleValues` and a row here.
extension Property {
  /// The properties in the order in which they are applied. Lengths go by the size of font, so that comes first.
  static let all: [Property] = fonts + paragraphs + eastAsian + boxes + sides + hiding

  static let indices: [String: Int] = Dictionary(uniqueKeysWithValues: zip(all.map(\.name), all.indices))

  private static var fonts: [Property] {
    [
      Property("font-size", \.text.size, read: FontValues.size) { FontValues.size($0, inside: $1.text.size) },
      Property("color", \.text.color, read: color) { given, values in
        guard given.color == nil, let outer = values.text.color else { return given }
        return MarkupColor(outer.color, opacity: outer.opacity * given.opacity)
      },
      Property("font-weight", \.text.weight, read: FontValues.weight) { $0($1.text.weight ?? .regular) },
      Property("font-style", \.text.isItalic) { ["normal": false, "italic": true, "oblique": true][$0[0].word] },
      Property("font-family", \.text.families, read: FontValues.families) { given, values in
        // Where none of the fonts is there, code still looks like code.
        FontValues.hasFallback(given) || values.text.families.last != "monospace" ? given : given + ["monospace"]
      },
      Property("font-variant-caps", \.text.capsFeatures) { FontValues.features($0, by: FontValues.capitals) },
      Property("font-variant-numeric", \.text.numberFeatures) { FontValues.features($0, by: FontValues.numbers) },
      Property("font-feature-settings", \.text.ownFeatures) {
        FontValues.settings($0, in: Limits.feature)?.mapValues { Int($0) }
      },
      Property("font-variation-settings", \.text.variations) { FontValues.settings($0, in: Limits.length) },
      Property("letter-spacing", \.text.tracking, read: spacing) {
        $1.length($0.withShareAsEms)
      },
      Property("text-transform", \.text.transform) { $0.words.flatMap(TextTransform.init) },
      Property("text-shadow", \.text.shadow, read: FontValues.shadow),
      Property("text-decoration-line", \.box.decorationLines) { values in
        values.words.map(Set.init).flatMap {
          $0.isSubset(of: ["none", "underline", "line-through", "overline", "blink"]) ? $0 : nil
        }
      },
      Property(
        "text-decoration-style", \.box.decorationStyle,
        ["solid": .single, "double": .double, "dotted": .dotted, "dashed": .dashed, "wavy": .wavy]),
      Property("text-decoration-color", \.box.decorationColor, read: color),
      Property("vertical-align", \.box.verticalAlignment, read: BoxValues.verticalAlignment) { $0($1) },
      Property("content", \.box.content, read: BoxValues.content),
    ]
  }

  private static var paragraphs: [Property] {
    [
      Property(
        "direction", \.text.direction,
        ["ltr": ParagraphDirection(isRightToLeft: false), "rtl": ParagraphDirection(isRightToLeft: true)]),
      Property(
        "unicode-bidi", \.box.bidi,
        [
          "normal": .normal, "embed isolate": .isolate, "bidi-override isolate-override": .override,
          "plaintext": .plainText,
        ]),
      Property("text-align", \.text.alignment) { $0.only?.word.flatMap(BoxValues.alignment) },
      Property("text-indent", \.text.firstLineIndent, read: length) { $1.length($0) },
      Property("line-height", \.text.lineHeight, read: FontValues.lineHeight),
      Property(
        "white-space-collapse", \.text.spaces,
        [
          "collapse": .collapse, "preserve break-spaces": .preserve, "preserve-breaks": .preserveBreaks,
          "preserve-spaces": .preserveSpaces,
        ]),
      Property("text-wrap-mode", \.text.wraps, ["wrap balance pretty stable": true, "nowrap": false]),
      Property(
        "word-break", \.text.breaksAnywhere, ["normal keep-all break-word auto-phrase": false, "break-all": true]),
      Property("text-overflow", \.box.endsWithEllipsis, ["clip": false, "ellipsis": true]),
      Property("list-style-position", \.text.hasMarkerInside, ["outside": false, "inside": true]),
      Property("list-style-type", \.text.counter) { $0.only.flatMap(CounterStyle.init) },
      Property("counter-reset", \.box.counterResets, read: BoxValues.counterChanges),
      Property("counter-increment", \.box.counterIncrements, read: BoxValues.counterChanges),
      Property("counter-set", \.box.counterSets, read: BoxValues.counterChanges),
      Property("line-clamp", \.box.mostLines) { values in
        values == [.word("none")] ? .some(nil) : values.only?.number.flatMap { $0 >= 1 ? .some(Int($0)) : nil }
      },
      Property("mso-list", \.box.isWordMarker) { $0 == [.word("ignore")] },
    ]
  }

  private static var eastAsian: [Property] {
    [
      Property(
        "ruby-position", \.text.rubySide, ["over before alternate inter-character": .over, "under after": .under]),
      Property("text-emphasis-style", \.text.emphasis) { $0.words.flatMap(FontValues.emphasis).map(Optional.some) },
      Property("text-emphasis-position", \.text.emphasisSide) {
        $0.words?.lazy.compactMap(LineSide.init).first.map(Optional.some)
      },
      Property(
        "text-orientation", \.text.orientation,
        ["mixed": .mixed, "upright": .upright, "sideways sideways-right": .sideways]),
      Property("text-combine-upright", \.text.isCombined, ["none": false, "all horizontal": true]),
    ]
  }

  private static var boxes: [Property] {
    let extents: [(String, Path<OwnValues.Extent?>)] = [
      ("width", \.box.width), ("height", \.box.height), ("min-width", \.box.minWidth), ("min-height", \.box.minHeight),
      ("max-width", \.box.maxWidth), ("max-height", \.box.maxHeight),
    ]
    return extents.map { extent($0, $1, mayBeNegative: false) } + [
      Property("display", \.box.display) { $0.words.flatMap(BoxValues.display) },
      Property("flex-direction", \.box.stacksChildren, ["row row-reverse": false, "column column-reverse": true]),
      Property("float", \.box.floats, ["none": false, "left right inline-start inline-end": true]),
      Property("background-color", \.box.backgroundColor) { $0.only.flatMap(CSSColor.color).map(Optional.some) },
      Property("background-image", \.box.backgroundImage, read: BoxValues.backgroundImage),
      Property(
        "background-clip", \.box.fillsLettersWithBackground,
        ["border-box padding-box content-box": false, "text": true]),
      // All four corners take the radius of the first.
      Property("border-radius", \.box.cornerRadius, read: firstSize) { $1.length($0) },
      Property("border-collapse", \.text.collapsesBorders, ["separate": false, "collapse": true]),
      Property("border-spacing", \.text.borderSpacing, read: BoxValues.spacing) { $0.map($1.length) },
      Property("caption-side", \.text.hasCaptionBelow, ["top": false, "bottom": true]),
    ]
  }

  private static var sides: [Property] {
    Side.allCases.flatMap { side in
      [
        extent("margin-\(side.name)", \.box.margin[side], mayBeNegative: true),
        Property("padding-\(side.name)", \.box.padding[side], read: size) { $1.length($0) },
        Property("border-\(side.name)-width", \.box.borderWidths[side], read: BoxValues.borderWidth) { $1.length($0) },
        Property(
          "border-\(side.name)-style", \.box.borderStyles[side],
          [
            "none hidden": .off, "solid groove ridge inset outset": .single, "double": .double, "dotted": .dotted,
            "dashed": .dashed,
          ]),
        Property("border-\(side.name)-color", \.box.borderColors[side], read: color),
        extent(side.name, \.box.offsets[side], mayBeNegative: true),
      ]
    }
  }

  /// Galley reads these only to tell whether an element shows.
  private static var hiding: [Property] {
    let overflow: KeyValuePairs<String, Bool> = ["visible": false, "hidden clip scroll auto": true]
    return [
      Property("visibility", \.text.isVisible, ["visible": true, "hidden collapse": false]),
      Property("content-visibility", \.box.hidesContent, ["visible auto": false, "hidden": true]),
      Property("opacity", \.box.opacity) { $0.only?.fraction().map { min(max($0, 0), 1) } },
      Property("animation", \.box.isAnimated) { $0 != [.word("none")] },
      Property("overflow-x", \.box.clipsHorizontally, overflow),
      Property("overflow-y", \.box.clipsVertically, overflow),
      Property(
        "position", \.box.position, ["static sticky": .inFlow, "relative": .moved, "absolute fixed": .outOfFlow]),
      Property("clip", \.box.isClippedAway) { $0.only.flatMap(BoxValues.isEmptyClip) },
      Property("clip-path", \.box.hasEmptyClipPath) { $0.first.flatMap(BoxValues.isEmptyClip) },
      Property("transform", \.box.isScaledAway) { $0.contains(where: BoxValues.isEmptyScale) },
      Property("scale", \.box.hasNoScale) { $0.contains { $0.fraction() == 0 } },
    ]
  }

  private static func color(_ values: [CSSValue]) -> MarkupColor? { values.only.flatMap(CSSColor.color) }
  private static func firstSize(_ values: [CSSValue]) -> CSSLength? { size(Array(values.prefix(1))) }
  private static func spacing(_ values: [CSSValue]) -> CSSLength? {
    values == [.word("normal")] ? CSSLength() : length(values)
  }
  private static func length(_ values: [CSSValue]) -> CSSLength? { values.only.flatMap(CSSLength.init) }
  private static func size(_ values: [CSSValue]) -> CSSLength? { length(values).flatMap { $0.isNegative ? nil : $0 } }

  private static func extent(_ name: String, _ path: Path<OwnValues.Extent?>, mayBeNegative: Bool) -> Property {
    Property(name, path) { (values: [CSSValue]) -> (CSSLength?, OwnValues.Extent)? in
      switch values.only?.word {
      case "auto", "none": (nil, .auto)
      case "fit-content", "max-content", "min-content": (nil, .content)
      default: (mayBeNegative ? length(values) : size(values)).map { ($0, .auto) }
      }
    } compute: { given, values in
      given.0.map { .length(values.length($0)) } ?? given.1
    }
  }
}

/// One side of a box, in the order in which CSS lists them.
enum Side: String, CaseIterable, Sendable {
  case top, right, bottom, left

  var name: String { rawValue }
}

extension BoxSides {
  subscript(side: Side) -> Value {
    get { all[Side.allCases.firstIndex(of: side) ?? 0] }
    set {
      switch side {
      case .top: top = newValue
      case .right: right = newValue
      case .bottom: bottom = newValue
      case .left: left = newValue
      }
    }
  }
}
