/// A bulleted or numbered list. Each item is a paragraph whose lines hang beside its marker.
///
/// The indents follow the font size and the widest marker. A list inside an item is indented further.
public struct TextList: TextContent {
  /// What stands before each item.
  public enum Marker: Hashable, Sendable {
    /// One text that stands before every item.
    case symbol(String)
    /// Numbers from the one given, each followed by `suffix`.
    case numbers(from: Int, suffix: String = ".")

    /// "•".
    public static let bullet: Marker = .symbol("•")
    /// "1.", "2." and so on.
    public static let numbers: Marker = .numbers(from: 1)

    fileprivate var byteCount: Int {
      switch self {
      case .symbol(let text), .numbers(_, let text): text.utf8.count
      }
    }
  }

  /// The items as paragraphs, each starting with its marker and a tab.
  public let attributedText: AttributedText

  /// Creates a list in which each piece of content is an item. Join pieces with `+` to make one item of them.
  public init(_ marker: Marker = .bullet, @TextListBuilder items: () -> [AttributedText]) {
    self.init(marker, items: items())
  }

  /// Creates a list from an array of items.
  @_disfavoredOverload
  public init(_ marker: Marker = .bullet, items: [some TextContent]) {
    let items: [AttributedText] = items.map(\.attributedText)
    // The first 32 bytes of a marker count as part of its item. Only the rest counts as repeated text.
    let repeated: Int = max(marker.byteCount - 32, 0) * max(items.count - 1, 0)
    guard repeated <= Limits.repeatedBytes else {
      attributedText = AttributedText(fault: .tooRepetitive(key: "marker"))
      return
    }
    var number: Int = 0
    let labels: [String?] = items.map { item in
      // A list that is itself an item belongs under the item before it.
      guard item.spans.first?.attributes.blockPath?.hasMarker != true else { return nil }
      defer { number += 1 }
      switch marker {
      case .symbol(let symbol): return symbol
      case .numbers(let first, let suffix): return "\(first &+ number)\(suffix)"
      }
    }
    let width: Double = BlockStyle.listIndent(forMarkerLength: labels.map { $0?.count ?? 0 }.max() ?? 0)
    var text = AttributedText {
      for (item, label) in zip(items, labels) {
        Paragraph { TextList.indented(item, label: label, by: width) }
      }
    }
    text.repeatedByteCount += repeated
    attributedText = text
  }

  private static func indented(_ item: AttributedText, label: String?, by width: Double) -> AttributedText {
    let own = BlockStyle(.item, indent: width)
    let startsInBlock: Bool = item.spans.first?.attributes.blockPath?.blocks.isEmpty == false
    var item: AttributedText = item
    item.updateAttributes { attributes in
      var path: BlockPath = attributes.blockPath ?? BlockPath()
      path.blocks.insert(own, at: 0)
      attributes.blockPath = path
    }
    guard let label else { return item }
    var attributes: TextAttributes = item.spans.first?.attributes.forSurroundingText ?? TextAttributes()
    var path = BlockPath(blocks: [own])
    (path.openedCount, path.hasMarker) = (1, true)
    attributes.blockPath = path
    // A marker cannot stand inside a quote or a table, and so has a line of its own before one.
    item.startsParagraph = startsInBlock
    return AttributedText(label + "\t", attributes: attributes) + item
  }
}

/// Builds the items of a list, with `if`, `switch` and `for`.
@resultBuilder
public enum TextListBuilder {
  /// Takes one item.
  @_disfavoredOverload
  public static func buildExpression(_ content: some TextContent) -> [AttributedText] { [content.attributedText] }

  /// Joins the items of a block.
  public static func buildBlock(_ parts: [AttributedText]...) -> [AttributedText] { buildArray(parts) }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ items: [AttributedText]?) -> [AttributedText] { items ?? [] }

  /// Takes the first branch of a choice.
  public static func buildEither(first items: [AttributedText]) -> [AttributedText] { items }

  /// Takes the second branch of a choice.
  public static func buildEither(second items: [AttributedText]) -> [AttributedText] { items }

  /// Takes a `for` loop.
  public static func buildArray(_ parts: [[AttributedText]]) -> [AttributedText] { parts.flatMap { $0 } }
}
