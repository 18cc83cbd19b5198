/// What markup says of a run before the size and the fonts around it are known.
package struct RelativeStyle: Hashable, Sendable {
  /// A factor for the font's size.
  package var size: Double = 1
  /// The rise of the baseline and the space before the paragraph, both in ems of the font's size without `size`.
  package var rise: Double = 0
  package var spacingBefore: Double = 0
  /// Font names, of which the first that the renderer has takes the place of the run's font.
  package var wishedFonts: [String] = []
  /// Whether the line height was written with its unit, and so is meant as points however small it is.
  package var hasLineHeightWithUnit: Bool = false

  package init() {}
}

/// What is drawn beside, behind or in the place of a paragraph's text.
package struct BlockStyle: Hashable, Sendable {
  package enum Kind: Sendable {
    case text, code, rule
  }

  package var kind: Kind
  /// For each quote that the paragraph is in, how many columns of its indent lie inside that quote's bar.
  package var quotes: [Int] = []

  package init(_ kind: Kind) { self.kind = kind }
}

extension AttributedText {
  /// These paragraphs, further in by some ems. A quote has a bar in that room.
  package func indented(by ems: Double, isQuote: Bool = false) -> AttributedText {
    var text: AttributedText = self
    text.updateAttributes { attributes in
      let columns: [Double] = [ems] + (attributes.listIndent?.columns ?? [])
      attributes.listIndent = ListIndent(columns: columns, hasMarker: attributes.listIndent?.hasMarker ?? false)
      guard isQuote else { return }
      var block: BlockStyle = attributes.block ?? BlockStyle(.text)
      block.quotes.append(columns.count)
      attributes.block = block
    }
    return text
  }
}
