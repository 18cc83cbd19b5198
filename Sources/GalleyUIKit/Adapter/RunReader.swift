import Foundation
import Galley
import UIKitEnvironment

/// Reads the attributes of one run, except for its paragraph style.
struct RunReader {
  private typealias Key = NSAttributedString.Key

  /// The names that Swift has for the attribute keys, which errors use.
  private static let names: [Key: String] = [
    .font: "font", .paragraphStyle: "paragraphStyle", .foregroundColor: "foregroundColor",
    .backgroundColor: "backgroundColor", .ligature: "ligature", .kern: "kern", .tracking: "tracking",
    .strikethroughStyle: "strikethroughStyle", .strikethroughColor: "strikethroughColor",
    .underlineStyle: "underlineStyle", .underlineColor: "underlineColor", .strokeColor: "strokeColor",
    .strokeWidth: "strokeWidth", .shadow: "shadow", .textEffect: "textEffect", .attachment: "attachment", .link: "link",
    .baselineOffset: "baselineOffset", .obliqueness: "obliqueness", .expansion: "expansion",
    .writingDirection: "writingDirection", .verticalGlyphForm: "verticalGlyphForm",
    .languageIdentifier: "languageIdentifier", .inlinePresentationIntent: "inlinePresentationIntent",
  ]

  /// Apple's keys that change what is drawn, and that apps can spell only as strings.
  private static let otherKeys: [String] = [
    "NSSuperScript", "CTSuperscript", "NSGlyphInfo", "NSCharacterShape", "NSTextHighlightStyle", "CTForegroundColor",
    "CTForegroundColorFromContext", "CTStrokeColor", "CTUnderlineColor", "CTBackgroundColor", "CTRunDelegate",
    "CTRubyAnnotation", "CTBaselineOffset",
  ]

  private let values: [Key: Any]
  private let environment: Environment

  init(_ values: [NSAttributedString.Key: Any], environment: Environment) {
    // An optional that was nil has become a null.
    self.values = values.filter { !($0.value is NSNull) }
    self.environment = environment
  }

  subscript(key: NSAttributedString.Key) -> AttributeValue? {
    values[key].map { AttributeValue($0, key: RunReader.names[key] ?? key.rawValue) }
  }

  func attributes(defaultFont: UIFont, usesLeading: Bool) throws -> TextAttributes {
    try refuseWhatCannotBeDrawn()
    let intent: InlinePresentationIntent = try self[.inlinePresentationIntent]?.intent() ?? []
    let font: UIFont = intent.applied(to: try self[.font]?.of(UIFont.self) ?? defaultFont)
    let size: CGFloat = font.wanted.size.points(under: environment.traits)
    var attributes: TextAttributes = try font.wanted.attributes(in: environment)
    if !usesLeading, let style = attributes.textStyle.take() {
      attributes.weight = attributes.weight ?? environment.traits.theme.metrics(of: style).weight
      attributes.size = size
    }
    attributes.color = try color(.foregroundColor)
    attributes.highlight = try color(.backgroundColor)
    attributes.baselineOffset = try self[.baselineOffset]?.number()
    attributes.language = try self[.languageIdentifier]?.of(String.self)
    attributes.underline = try line(.underlineStyle)
    attributes.underlineColor = try color(.underlineColor)
    attributes.strikethrough = try line(.strikethroughStyle) ?? (intent.contains(.strikethrough) ? .single : nil)
    attributes.strikethroughColor = try color(.strikethroughColor)
    attributes.stroke = try stroke(fontSize: size)
    attributes.shadow = try shadow()
    try addSpacing(to: &attributes)
    if let link = self[.link] {
      // A label draws every link in its own way.
      attributes.link = try (link.value as? URL)?.absoluteString ?? link.of(String.self)
      attributes.color = try UIColor.tintColor.color(in: environment)
      attributes.underline = attributes.underline ?? .single
    }
    try self[.attachment]?.of(NSTextAttachment.self).apply(to: &attributes, font: font, in: environment)
    if let imported = values[ImportedHTML.key] as? ImportedHTML { attributes.inherit(from: imported.attributes) }
    return attributes
  }

  /// The Unicode control for each level of `writingDirection`: LRE, RLE, LRO or RLO.
  func directionControls() throws -> [Unicode.Scalar] {
    try self[.writingDirection]?.elements().map { level in
      guard
        let control: Unicode.Scalar = [0: "\u{202A}", 1: "\u{202B}", 2: "\u{202D}", 3: "\u{202E}"][try level.integer()]
      else { throw GalleyError(.invalidValue, key: level.key, "each level is a number from 0 to 3") }
      return control
    } ?? []
  }

  /// Throws for those of Apple's attributes that Galley cannot draw. An app's own keys pass, since they draw nothing on
  /// a device either.
  private func refuseWhatCannotBeDrawn() throws {
    if let name = RunReader.otherKeys.first(where: { values[Key($0)] != nil }) { throw GalleyError.unsupported(name) }
    if let effect = self[.textEffect] { throw GalleyError.unsupported(effect.key) }
    for value in [Key.obliqueness, .expansion, .verticalGlyphForm].compactMap({ self[$0] })
    where try value.number() != 0 {
      throw GalleyError.unsupported(value.key)
    }
  }

  private func color(_ key: Key) throws -> Color? { try self[key].map(color(of:)) }

  private func color(of value: AttributeValue) throws -> Color {
    try ((value.value as? CGColor).map(UIColor.init(cgColor:)) ?? value.of(UIColor.self)).color(in: environment)
  }

  private func line(_ key: Key) throws -> LineStyle? {
    guard let value = self[key] else { return nil }
    let style = NSUnderlineStyle(rawValue: try value.integer())
    guard style.rawValue & 0xFF != 0 else { return .off }
    let known: [NSUnderlineStyle: LineStyle] = [
      .single: .single, .thick: .thick, .double: .double, [.single, .patternDot]: .dotted,
      [.single, .patternDash]: .dashed,
    ]
    guard let line = known[style] else {
      throw GalleyError.unsupported(value.key, "it draws single, thick and double lines, and single dots and dashes")
    }
    return line
  }

  /// The run's stroke, if it has one. UIKit's width is in percent of the font's size, and half of it lies outside the
  /// letters.
  private func stroke(fontSize: CGFloat) throws -> Stroke? {
    guard let width = try self[.strokeWidth]?.number(), width != 0 else { return nil }
    guard width < 0 else { throw GalleyError.unsupported("strokeWidth", "it fills letters, as a negative width asks") }
    return Stroke(width: -width * Double(fontSize) / 200, color: try color(.strokeColor))
  }

  private func shadow() throws -> Shadow? {
    guard let shadow: NSShadow = try self[.shadow]?.of(NSShadow.self), let own = shadow.shadowColor else { return nil }
    return Shadow(
      x: shadow.shadowOffset.width, y: shadow.shadowOffset.height, blur: shadow.shadowBlurRadius,
      color: try color(of: AttributeValue(own, key: "shadowColor")))
  }

  private func addSpacing(to attributes: inout TextAttributes) throws {
    var features: [String: Int] = attributes.features ?? [:]
    let kern: Double? = try self[.kern]?.number().checked(in: Limits.length, key: "kern")
    attributes.tracking = try self[.tracking]?.number() ?? kern
    if kern == 0 { features["kern"] = 0 }
    switch try self[.ligature]?.integer() {
    case 0: features.merge(["liga": 0, "clig": 0]) { $1 }
    case 2: features["dlig"] = 1
    default: break
    }
    if !features.isEmpty { attributes.features = features }
  }
}
