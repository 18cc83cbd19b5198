import FoundationEssentials

extension AttributedText {
  /// Creates text from Galley's attributes, and from Foundation's `link` and `languageIdentifier`.
  public init(_ attributed: AttributedString) {
    self.init()
    var isolateRanges: [Int: Range<Int>] = [:]
    for run in attributed.runs {
      var attributes = TextAttributes()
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
    isolates += isolateRanges.sorted { $0.key < $1.key }.map(\.value)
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
      container.link = attributes.link.flatMap(URL.init(string:))
      if container.link?.absoluteString != attributes.link { container[ExactLinkKey.self] = attributes.link }
      if !isolates[piece].isEmpty { container[IsolatesKey.self] = isolates[piece] }
      let part = String(text.string.unicodeScalars[text.range(ofBytes: edges[piece]..<edges[piece + 1])])
      append(AttributedString(part, attributes: container))
    }
  }
}

/// Carries one attribute each way.
private struct AttributeBridge: Sendable {
  let read: @Sendable (AttributeContainer, inout TextAttributes) -> Void
  let write: @Sendable (TextAttributes, inout AttributeContainer) -> Void

  init<Key: AttributedStringKey & SendableMetatype>(
    _ path: WritableKeyPath<TextAttributes, Key.Value?> & Sendable, _ key: Key.Type
  )
  where Key.Value: Sendable {
    read = { if let value = $0[Key.self] { $1[keyPath: path] = value } }
    write = { $1[Key.self] = $0[keyPath: path] }
  }

  private typealias Keys = AttributeScopes.GalleyAttributes

  static let all: [AttributeBridge] = [
    AttributeBridge(\.font, Keys.FontKey.self),
    AttributeBridge(\.fallbackFonts, Keys.FallbackFontsKey.self),
    AttributeBridge(\.size, Keys.SizeKey.self),
    AttributeBridge(\.weight, Keys.WeightKey.self),
    AttributeBridge(\.isItalic, Keys.IsItalicKey.self),
    AttributeBridge(\.textStyle, Keys.TextStyleKey.self),
    AttributeBridge(\.color, Keys.ColorKey.self),
    AttributeBridge(\.object, Keys.ObjectKey.self),
    AttributeBridge(\.accessibilityName, Keys.AccessibilityNameKey.self),
    AttributeBridge(\.tracking, Keys.TrackingKey.self),
    AttributeBridge(\.baselineOffset, Keys.BaselineOffsetKey.self),
    AttributeBridge(\.features, Keys.FeaturesKey.self),
    AttributeBridge(\.variations, Keys.VariationsKey.self),
    AttributeBridge(\.underline, Keys.UnderlineKey.self),
    AttributeBridge(\.underlineColor, Keys.UnderlineColorKey.self),
    AttributeBridge(\.strikethrough, Keys.StrikethroughKey.self),
    AttributeBridge(\.strikethroughColor, Keys.StrikethroughColorKey.self),
    AttributeBridge(\.highlight, Keys.HighlightKey.self),
    AttributeBridge(\.highlightRadius, Keys.HighlightRadiusKey.self),
    AttributeBridge(\.highlightPadding, Keys.HighlightPaddingKey.self),
    AttributeBridge(\.stroke, Keys.StrokeKey.self),
    AttributeBridge(\.shadow, Keys.ShadowKey.self),
    AttributeBridge(\.alignment, Keys.AlignmentKey.self),
    AttributeBridge(\.lineHeight, Keys.LineHeightKey.self),
    AttributeBridge(\.lineSpacing, Keys.LineSpacingKey.self),
    AttributeBridge(\.paragraphSpacing, Keys.ParagraphSpacingKey.self),
    AttributeBridge(\.spacingBefore, Keys.SpacingBeforeKey.self),
    AttributeBridge(\.firstLineIndent, Keys.FirstLineIndentKey.self),
    AttributeBridge(\.indent, Keys.IndentKey.self),
    AttributeBridge(\.trailingIndent, Keys.TrailingIndentKey.self),
    AttributeBridge(\.tabs, Keys.TabsKey.self),
    AttributeBridge(\.wrap, Keys.WrapKey.self),
    AttributeBridge(\.breaking, Keys.BreakingKey.self),
    AttributeBridge(\.hyphenates, Keys.HyphenatesKey.self),
    AttributeBridge(\.paragraphMaxLines, Keys.ParagraphMaxLinesKey.self),
    AttributeBridge(\.language, AttributeScopes.FoundationAttributes.LanguageIdentifierAttribute.self),
    AttributeBridge(\.listIndent, ListIndentKey.self),
  ]
}

/// A link whose text `URL` would change or refuse.
private enum ExactLinkKey: AttributedStringKey {
  typealias Value = String
  static let name: String = "Galley.exactLink"
}

/// The numbers of the isolates that a range is in.
private enum IsolatesKey: AttributedStringKey {
  typealias Value = [Int]
  static let name: String = "Galley.isolates"
}

private enum ListIndentKey: AttributedStringKey {
  typealias Value = ListIndent
  static let name: String = "Galley.listIndent"
}
