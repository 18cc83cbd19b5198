/// The blocks that a paragraph is in: lists, quotes, boxes and tables.
///
/// Text stays a flat string, which can be cut and joined. Layout finds the tree again by comparing each paragraph's
/// path with that of the paragraph before.
package struct BlockPath: Hashable, Sendable {
  /// The blocks, with the outermost first.
  package var blocks: [BlockStyle] = []
  /// How many of the innermost blocks start with this paragraph. It keeps them apart from blocks of the paragraph
  /// before that look the same.
  package var openedCount: Int = 0
  /// Whether the paragraph starts with the marker of the innermost item, and a tab.
  package var hasMarker: Bool = false
  /// Whether this run has a colour that is not its block's. The lines that the block draws, such as its borders, should
  /// then not take the run's colour.
  package var hasOwnColor: Bool = false
  /// How much further in the first line starts. It may be negative.
  package var firstLineIndent: MarkupLength = .zero

  package init(blocks: [BlockStyle] = []) { self.blocks = blocks }

  /// Whether any of the blocks does more than indent its paragraphs.
  package var hasBoxes: Bool { blocks.contains { $0.box != nil || ($0.role != .item && $0.role != .plain) } }
}

/// One block around some paragraphs.
package struct BlockStyle: Hashable, Sendable {
  package enum Role: Hashable, Sendable {
    case plain
    /// An item of a list, whose marker stands in its indent.
    case item
    /// A quote, with a bar in its indent.
    case quote
    /// Code, on a faint background.
    case code
    /// A line through the middle of an empty paragraph.
    case rule
    /// A table, in which there are only cells.
    indirect case table(TableStyle)
    indirect case cell(TableCellStyle)
  }

  package var role: Role
  /// The room on the side where its lines start, in ems so that it follows the content size.
  package var indent: Double
  package var box: Shared<BoxStyle>?

  package init(_ role: Role, indent: Double = 0, box: BoxStyle? = nil) {
    self.role = role
    self.indent = indent
    self.box = box.map(Shared.init)
  }

  /// How far, in ems, the background of code reaches above and below its lines.
  package static var codeOverhang: Double { 0.4 }

  /// The indent of a list whose longest marker has so many characters, before they are measured.
  package static func listIndent(forMarkerLength count: Int) -> Double { 0.5 + 0.6 * Double(count) }
}
