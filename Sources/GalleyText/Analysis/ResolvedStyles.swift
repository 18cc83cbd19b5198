/// The attributes that affect shaping and line height, with the traits and the theme applied.
package struct RunStyle: Equatable, Sendable, BitwiseCopyable {
  /// An index into the preparer's font chains.
  var chain: Int
  package var size: Fixed
  var tracking: Fixed
  package var baselineOffset: Fixed
  var leastLineHeight: Fixed
  /// Of the run's own font, whatever fallback finds.
  package var metrics: FontMetrics

  package static func == (a: RunStyle, b: RunStyle) -> Bool {
    (a.chain, a.size, a.tracking, a.baselineOffset, a.leastLineHeight)
      == (b.chain, b.size, b.tracking, b.baselineOffset, b.leastLineHeight)
  }
}

/// One span of the source. Its paint is kept apart from its style, so that paint cannot change shaping.
package struct ResolvedSpan: Sendable {
  package var end: Int
  var style: Int32
  package var color: RGBA
  package var effects: Effects?
}

/// The paint of a span beyond its colour. Lengths are points.
package final class Effects: Sendable {
  package struct Rule: Hashable, Sendable {
    package var style: LineStyle
    package var color: RGBA
  }

  package struct Highlight: Hashable, Sendable {
    package var color: RGBA
    package var radius, padding: Double
  }

  package struct Outline: Hashable, Sendable {
    package var color: RGBA
    package var width: Double
  }

  package struct Shade: Hashable, Sendable {
    package var color: RGBA
    package var x, y, blur: Double
  }

  package let underline, strikethrough: Rule?
  package let highlight: Highlight?
  package let stroke: Outline?
  package let shadow: Shade?

  init?(_ attributes: TextAttributes, color: RGBA, traits: Traits, scale: Double) throws {
    func rule(_ style: LineStyle?, _ own: Color?, key: String) throws -> Rule? {
      let color: RGBA = try own?.resolved(for: traits, key: key) ?? color
      return style.flatMap { $0 == .off ? nil : Rule(style: $0, color: color) }
    }
    let extras: TextAttributes.Extras = attributes.extras
    underline = try rule(extras.underline, extras.underlineColor, key: "underlineColor")
    strikethrough = try rule(extras.strikethrough, extras.strikethroughColor, key: "strikethroughColor")
    let radius: Double = try (extras.highlightRadius ?? 0).checked(in: Limits.extent, key: "highlightRadius") * scale
    let padding: Double = try (extras.highlightPadding ?? 0).checked(in: Limits.length, key: "highlightPadding") * scale
    highlight = try extras.highlight.map {
      Highlight(color: try $0.resolved(for: traits, key: "highlight"), radius: radius, padding: padding)
    }
    stroke = try extras.stroke.map {
      Outline(
        color: try $0.color?.resolved(for: traits, key: "stroke.color") ?? color,
        width: try $0.width.checked(in: Limits.effect, key: "stroke.width") * scale)
    }
    shadow = try extras.shadow.map {
      Shade(
        color: try $0.color.resolved(for: traits, key: "shadow.color"),
        x: try $0.x.checked(in: Limits.length, key: "shadow.x") * scale,
        y: try $0.y.checked(in: Limits.length, key: "shadow.y") * scale,
        blur: try $0.blur.checked(in: Limits.effect, key: "shadow.blur") * scale)
    }
    if underline == nil && strikethrough == nil && highlight == nil && stroke == nil && shadow == nil { return nil }
  }
}

/// A paragraph's attributes, checked and in fixed lengths.
struct ResolvedParagraph: Sendable {
  var alignment: TextAlignment = .start
  var wrap: Wrap = .words
  var breaking: LineBreaking = .greedy
  var hyphenates: Bool = false
  var level: UInt8 = 0
  var maxLines: Int = 0
  var lineHeight: Fixed?
  var lineSpacing: Fixed = 0
  var spacingAfter: Fixed = 0
  var spacingBefore: Fixed = 0
  var firstLineIndent: Fixed = 0
  var indent: Fixed = 0
  var trailingIndent: Fixed = 0
  var tabs: [(position: Fixed, kind: TabStop.Kind)] = []
  /// Indices into `hardLines`.
  var hardLines: Range<Int> = 0..<0

  /// Shrinking to fit scales the line height with the fonts, and leaves the other lengths alone.
  init(_ attributes: TextAttributes, fontScale: Double) throws {
    guard attributes.hasExtras else { return }
    func length(_ value: Double?, _ key: String) throws -> Fixed {
      try value?.checked(in: Limits.length, key: key).fixed ?? 0
    }
    let extras: TextAttributes.Extras = attributes.extras
    alignment = extras.alignment ?? .start
    wrap = extras.wrap ?? .words
    breaking = extras.breaking ?? .greedy
    hyphenates = extras.hyphenates ?? false
    maxLines = extras.paragraphMaxLines ?? 0
    try Double(maxLines).checked(in: 0...(.infinity), key: "paragraphMaxLines")
    lineHeight = try extras.lineHeight.map { try ($0.checked(in: Limits.extent, key: "lineHeight") * fontScale).fixed }
    lineSpacing = try length(extras.lineSpacing, "lineSpacing")
    spacingAfter = try length(extras.paragraphSpacing, "paragraphSpacing")
    spacingBefore = try length(extras.spacingBefore, "spacingBefore")
    firstLineIndent = try length(extras.firstLineIndent, "firstLineIndent")
    indent = try length(extras.indent, "indent")
    trailingIndent = try length(extras.trailingIndent, "trailingIndent")
    tabs = try (extras.tabs ?? []).map { (try length($0.position, "tabs"), $0.kind) }
    tabs.sort { $0.position < $1.position }
  }

  var isRightToLeft: Bool { level & 1 == 1 }

  /// Whether its lines are wrapped greedily in the whole width, and stacked at their own heights with no gaps.
  var isPlain: Bool {
    wrap != .never && breaking == .greedy && maxLines == 0 && lineHeight == nil
      && lineSpacing | spacingAfter | spacingBefore | firstLineIndent | indent | trailingIndent == 0
  }
}
