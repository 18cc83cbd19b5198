/// The paint of a span beyond its colour. Lengths are points.
package struct Effects: Sendable, BitwiseCopyable {
  package struct Rule: Hashable, Sendable, BitwiseCopyable {
    package var style: LineStyle
    package var color: RGBA
  }

  package struct Highlight: Hashable, Sendable, BitwiseCopyable {
    package var color: RGBA
    package var radius, padding: Double
    var takesRoom: Bool
  }

  package struct Outline: Hashable, Sendable, BitwiseCopyable {
    package var color: RGBA
    package var width: Double
  }

  package struct Shade: Hashable, Sendable, BitwiseCopyable {
    package var color: RGBA
    package var x, y, blur: Double
  }

  package let underline, strikethrough: Rule?
  package private(set) var highlight: Highlight?
  package private(set) var stroke: Outline?
  package private(set) var shadow: Shade?
  /// `hasGradient` says whether the span's colour is a gradient. `isInBlock` says whether the span is in a block that
  /// does more than indent it, or is a picture of markup, whose size depends on the width. The details are in the
  /// span's attributes.
  package let hasGradient, isInBlock: Bool

  /// Resolves the effects of `attributes`, or returns nil if they have none. `color` is that of the text.
  init?(_ attributes: TextAttributes, color: RGBA, traits: Traits) throws {
    func rule(_ style: LineStyle?, _ own: Color?, key: String) throws -> Rule? {
      let color: RGBA = try own?.resolved(for: traits, key: key) ?? color
      return style.flatMap { $0 == .off ? nil : Rule(style: $0, color: color) }
    }
    underline = try rule(attributes.underline, attributes.underlineColor, key: "underlineColor")
    strikethrough = try rule(attributes.strikethrough, attributes.strikethroughColor, key: "strikethroughColor")
    let radius: Double = attributes.highlightRadius ?? 0
    let padding: Double = attributes.highlightPadding ?? 0
    highlight = try attributes.highlight.map {
      Highlight(
        color: try $0.resolved(for: traits, key: "highlight"), radius: radius, padding: padding,
        takesRoom: attributes.highlightTakesRoom == true)
    }
    stroke = try attributes.stroke.map {
      Outline(
        color: try $0.color?.resolved(for: traits, key: "stroke.color") ?? color,
        width: try $0.width.checked(in: Limits.effect, key: "stroke.width"))
    }
    shadow = try attributes.shadow.map {
      Shade(
        color: try $0.color.resolved(for: traits, key: "shadow.color"),
        x: try $0.x.checked(in: Limits.length, key: "shadow.x"),
        y: try $0.y.checked(in: Limits.length, key: "shadow.y"),
        blur: try $0.blur.checked(in: Limits.effect, key: "shadow.blur"))
    }
    hasGradient = try attributes.color?.gradient(for: traits)?.resolved(for: traits) != nil
    let isFlexible: Bool =
      if case .picture(let picture) = attributes.object { picture.lengths != nil || picture.isFitted } else { false }
    isInBlock = isFlexible || attributes.blockPath?.hasBoxes == true
    let hasLines: Bool = underline != nil || strikethrough != nil
    guard hasLines || highlight != nil || stroke != nil || shadow != nil || hasGradient || isInBlock else { return nil }
  }

  /// These effects on text that is shrunk.
  func scaled(by scale: Double) -> Effects {
    var scaled: Effects = self
    scaled.highlight?.radius *= scale
    scaled.highlight?.padding *= scale
    scaled.stroke?.width *= scale
    scaled.shadow?.x *= scale
    scaled.shadow?.y *= scale
    scaled.shadow?.blur *= scale
    return scaled
  }
}
