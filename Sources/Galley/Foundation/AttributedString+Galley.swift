import GalleyPlatform

extension AttributedText {
  /// Creates text from Galley's attributes, and from Foundation's `link` and `languageIdentifier`.
  public init(_ attributed: AttributedString) {
    if let fault = attributed.runs.lazy.compactMap({ $0[FaultKey.self] }).first {
      self.init(fault: fault)
      return
    }
    self.init()
    var isolateRanges: [Int: Range<Int>] = [:]
    for run in attributed.runs {
      var attributes: TextAttributes = run.attributes[OtherAttributesKey.self] ?? TextAttributes()
      for bridge in AttributeBridge.all { bridge.read(run.attributes, &attributes) }
      let exact: String? = run.attributes[ExactLinkKey.self]
      attributes.link = exact.flatMap(URL.init(string:)) == run.link ? exact : run.link?.absoluteString
      let start: Int = byteCount
      append(
        AttributedText(String(String.UnicodeScalarView(attributed.unicodeScalars[run.range])), attributes: attributes))
      for isolate in run.attributes[IsolatesKey.self] ?? [] {
        // Texts that were joined number their isolates alike, so a gap starts a new one.
        if let open = isolateRanges[isolate], open.upperBound != start { isolates.append(open) }
        isolateRanges[isolate] =
          (isolateRanges[isolate].flatMap { $0.upperBound == start ? $0.lowerBound : nil } ?? start)..<byteCount
      }
    }
    if !isolateRanges.isEmpty { isolates += isolateRanges.sorted { $0.key < $1.key }.map(\.value) }
    paragraphEdges = (
      attributed.runs.first?[StartsParagraphKey.self] == true, attributed.runs.last?[EndsParagraphKey.self] == true
    )
  }
}

extension AttributedString {
  /// Creates a string with all the attributes of `text`.
  public init(_ text: AttributedText) {
    self.init()
    let edges: [Int] = Set([0] + text.spans.map(\.end) + text.isolates.flatMap { [$0.lowerBound, $0.upperBound] })
      .sorted()
    var isolates = [[Int]](repeating: [], count: edges.count)
    for (number, range) in text.isolates.enumerated() {
      let first: Int = edges.indices.partitionPoint { edges[$0] >= range.lowerBound }
      for piece in first..<edges.indices.partitionPoint(where: { edges[$0] >= range.upperBound }) {
        isolates[piece].append(number)
      }
    }
    for piece in edges.indices.dropLast() {
      let attributes: TextAttributes = text.spans[text.spanIndex(at: edges[piece])].attributes
      var container = AttributeContainer()
      for bridge in AttributeBridge.all { bridge.write(attributes, &container) }
      var others = TextAttributes()
      for definition in AttributeBridge.others { definition.copy(from: attributes, to: &others) }
      if others != TextAttributes() { container[OtherAttributesKey.self] = others }
      container.link = attributes.link.flatMap(URL.init(string:))
      if container.link?.absoluteString != attributes.link { container[ExactLinkKey.self] = attributes.link }
      container[FaultKey.self] = text.fault
      if !isolates[piece].isEmpty { container[IsolatesKey.self] = isolates[piece] }
      if text.paragraphEdges.start && piece == 0 { container[StartsParagraphKey.self] = true }
      if text.paragraphEdges.end && piece == edges.count - 2 { container[EndsParagraphKey.self] = true }
      let part = String(text.string.unicodeScalars[text.range(ofBytes: edges[piece]..<edges[piece + 1])])
      append(AttributedString(part, attributes: container))
    }
  }
}

/// Carries one attribute each way, under a key of its own.
private struct AttributeBridge: Sendable {
  let attribute: Attribute
  let read: @Sendable (AttributeContainer, inout TextAttributes) -> Void
  let write: @Sendable (TextAttributes, inout AttributeContainer) -> Void

  init<Key: AttributedStringKey & SendableMetatype>(
    _ attribute: Attribute, _ path: WritableKeyPath<TextAttributes, Key.Value?> & Sendable, _ key: Key.Type
  )
  where Key.Value: Sendable {
    self.attribute = attribute
    read = { if let value = $0[Key.self] { $1[keyPath: path] = value } }
    write = { $1[Key.self] = $0[keyPath: path] }
  }

  private typealias Keys = AttributeScopes.GalleyAttributes

  /// The attributes that have no key of their own, and travel together under `OtherAttributesKey`.
  static let others: [any AttributeDefinition] = Attribute.allCases.filter { attribute in
    attribute != .link && !all.contains { $0.attribute == attribute }
  }.map(\.definition)

  static let all: [AttributeBridge] = [
    AttributeBridge(.font, \.font, Keys.FontKey.self),
    AttributeBridge(.fallbackFonts, \.fallbackFonts, Keys.FallbackFontsKey.self),
    AttributeBridge(.size, \.size, Keys.SizeKey.self),
    AttributeBridge(.weight, \.weight, Keys.WeightKey.self),
    AttributeBridge(.isItalic, \.isItalic, Keys.IsItalicKey.self),
    AttributeBridge(.textStyle, \.textStyle, Keys.TextStyleKey.self),
    AttributeBridge(.color, \.color, Keys.ColorKey.self),
    AttributeBridge(.object, \.object, Keys.ObjectKey.self),
    AttributeBridge(.accessibilityName, \.accessibilityName, Keys.AccessibilityNameKey.self),
    AttributeBridge(.tracking, \.tracking, Keys.TrackingKey.self),
    AttributeBridge(.baselineOffset, \.baselineOffset, Keys.BaselineOffsetKey.self),
    AttributeBridge(.features, \.features, Keys.FeaturesKey.self),
    AttributeBridge(.variations, \.variations, Keys.VariationsKey.self),
    AttributeBridge(.underline, \.underline, Keys.UnderlineKey.self),
    AttributeBridge(.underlineColor, \.underlineColor, Keys.UnderlineColorKey.self),
    AttributeBridge(.strikethrough, \.strikethrough, Keys.StrikethroughKey.self),
    AttributeBridge(.strikethroughColor, \.strikethroughColor, Keys.StrikethroughColorKey.self),
    AttributeBridge(.highlight, \.highlight, Keys.HighlightKey.self),
    AttributeBridge(.highlightRadius, \.highlightRadius, Keys.HighlightRadiusKey.self),
    AttributeBridge(.highlightPadding, \.highlightPadding, Keys.HighlightPaddingKey.self),
    AttributeBridge(.stroke, \.stroke, Keys.StrokeKey.self),
    AttributeBridge(.shadow, \.shadow, Keys.ShadowKey.self),
    AttributeBridge(.alignment, \.alignment, Keys.AlignmentKey.self),
    AttributeBridge(.lineHeight, \.lineHeight, Keys.LineHeightKey.self),
    AttributeBridge(.lineSpacing, \.lineSpacing, Keys.LineSpacingKey.self),
    AttributeBridge(.paragraphSpacing, \.paragraphSpacing, Keys.ParagraphSpacingKey.self),
    AttributeBridge(.spacingBefore, \.spacingBefore, Keys.SpacingBeforeKey.self),
    AttributeBridge(.firstLineIndent, \.firstLineIndent, Keys.FirstLineIndentKey.self),
    AttributeBridge(.indent, \.indent, Keys.IndentKey.self),
    AttributeBridge(.trailingIndent, \.trailingIndent, Keys.TrailingIndentKey.self),
    AttributeBridge(.tabs, \.tabs, Keys.TabsKey.self),
    AttributeBridge(.wrap, \.wrap, Keys.WrapKey.self),
    AttributeBridge(.breaking, \.breaking, Keys.BreakingKey.self),
    AttributeBridge(.hyphenates, \.hyphenates, Keys.HyphenatesKey.self),
    AttributeBridge(.paragraphMaxLines, \.paragraphMaxLines, Keys.ParagraphMaxLinesKey.self),
    AttributeBridge(.language, \.language, AttributeScopes.FoundationAttributes.LanguageIdentifierAttribute.self),
  ]
}

/// Holds the exact text of a link that `URL` would change or refuse.
private enum ExactLinkKey: AttributedStringKey {
  typealias Value = String
  static let name: String = "Galley.exactLink"
}

/// Holds what went wrong while the text was built, so that preparing it still throws.
private enum FaultKey: AttributedStringKey {
  typealias Value = GalleyError
  static let name: String = "Galley.fault"
}

/// The numbers of the isolates that a range is in.
private enum IsolatesKey: AttributedStringKey {
  typealias Value = [Int]
  static let name: String = "Galley.isolates"
}

/// Marks the first run of text that stands on lines of its own, as a `Paragraph` does.
private enum StartsParagraphKey: AttributedStringKey {
  typealias Value = Bool
  static let name: String = "Galley.startsParagraph"
}

/// Marks the last run of text that stands on lines of its own, as a `Paragraph` does.
private enum EndsParagraphKey: AttributedStringKey {
  typealias Value = Bool
  static let name: String = "Galley.endsParagraph"
}

/// Holds together all the attributes that have no key of their own.
private enum OtherAttributesKey: AttributedStringKey {
  typealias Value = TextAttributes
  static let name: String = "Galley.others"
}
