/// Gathers paragraphs with the blocks around them and the margins between them, and makes one text of them.
struct BlockFlow {
  /// What becomes of the margins of the first and the last paragraph in a block.
  enum InnerMargins {
    /// They join the block's own, as CSS has it for a block without padding or a border.
    case collapse
    case stayInside
    /// The block's own are enough, as for a quote or a cell.
    case vanish
    /// They vanish, except for the bottom margin of a block of several paragraphs, so that a long item of a list stands
    /// apart from the next.
    case vanishIfShort
  }

  /// A block that has been opened. Its padding is only known once it is closed.
  private struct Block {
    var style: BlockStyle?
    var parent: Int?
    var margins: InnerMargins
    var firstEntry: Int
    var innerGaps: (top: Gap, bottom: Gap) = (Gap(), Gap())
    /// The marker of an item that no paragraph has taken yet.
    var marker: AttributedText?
  }

  private struct Entry {
    var text: AttributedText
    var format: ParagraphFormat
    var block: Int?
    var openedCount: Int
    var hasMarker: Bool
    var gap: Gap
  }

  var paragraph = ParagraphBuilder()
  /// The format of the block whose own text is being added.
  var format = ParagraphFormat()
  private var blocks: [Block] = []
  private var current: Int?
  /// The open blocks that have no paragraph yet, from the outermost.
  private var waiting: [Int] = []
  private var entries: [Entry] = []
  private var gap = Gap()

  /// Ends any paragraph, and puts a margin after it. Margins that meet are one.
  mutating func endParagraph(margin: MarkupLength = .zero) {
    let text: AttributedText = paragraph.finish()
    if !text.isEmpty { add(text, format: format) }
    guard let holder = waiting.last(where: { blocks[$0].margins != .collapse }) else { return gap.include(margin) }
    if blocks[holder].margins == .stayInside { blocks[holder].innerGaps.top.include(margin) }
  }

  /// Starts a block. One without a style only decides what becomes of the margins inside it.
  mutating func open(_ style: BlockStyle?, margins: InnerMargins, marker: AttributedText? = nil) {
    endParagraph()
    blocks.append(Block(style: style, parent: current, margins: margins, firstEntry: entries.count, marker: marker))
    current = blocks.count - 1
    waiting.append(blocks.count - 1)
  }

  /// Ends the innermost block. If that has no text, `placeholder` is the height of an empty line that it gets, or nil
  /// if it then shows nothing.
  mutating func close(placeholder: Double? = nil, attributes: TextAttributes = TextAttributes()) {
    endParagraph()
    guard let index = current else { return }
    if waiting.last == index, blocks[index].marker != nil {
      add(AttributedText(), format: format)
    } else if waiting.last == index, let placeholder {
      var empty = ParagraphFormat()
      (empty.lineHeight, empty.direction, empty.color) = (.points(placeholder), format.direction, format.color)
      add(AttributedText("\u{200B}", attributes: attributes.forSurroundingText), format: empty)
    }
    if waiting.last == index {
      waiting.removeLast()
    } else if blocks[index].margins == .vanishIfShort {
      if entries.count == blocks[index].firstEntry + 1 { gap = Gap() }
    } else if blocks[index].margins != .collapse {
      blocks[index].innerGaps.bottom = exchange(&gap, with: Gap())
    }
    current = blocks[index].parent
  }

  /// Returns all the paragraphs as one text.
  mutating func finish() throws -> AttributedText {
    endParagraph()
    var paths: [[BlockStyle]] = []
    for block in blocks {
      let outer: [BlockStyle] = block.parent.map { paths[$0] } ?? []
      try WorkBudget.spend(2_000 * Double(outer.count), remedy: "nest its blocks less deep")
      paths.append(outer + (BlockFlow.finalStyle(of: block).map { [$0] } ?? []))
    }
    var whole = AttributedText()
    for entry in entries {
      var text: AttributedText = BlockFlow.text(
        of: entry, in: entry.block.map { paths[$0] } ?? [], isFirst: whole.isEmpty)
      // Text without blocks stays in the paragraph of the runs around it.
      let isInBlock: Bool = text.spans.first?.attributes.blockPath != nil
      text.paragraphEdges = (
        !whole.isEmpty || isInBlock || text.paragraphEdges.start, isInBlock || text.paragraphEdges.end
      )
      whole.append(text)
    }
    return whole
  }

  private mutating func add(_ content: AttributedText, format: ParagraphFormat) {
    var text: AttributedText = content
    var hasMarker: Bool = false
    while let place = waiting.firstIndex(where: { blocks[$0].marker != nil }),
      let marker = blocks[waiting[place]].marker.take()
    {
      hasMarker = waiting[(place + 1)...].allSatisfy { [nil, .plain, .quote].contains(blocks[$0].style?.role) }
      if hasMarker {
        text.paragraphEdges.start = false
        text = marker + text
        break
      }
      // A marker cannot stand in a table, in code or beside another, and so has a line of its own before those.
      var own = ParagraphFormat()
      own.direction = marker.spans.first?.attributes.relativeStyle?.direction
      addEntry(marker, format: own, block: waiting[place], opening: place + 1, hasMarker: true)
      gap.include(MarkupLength(ems: blocks[current ?? 0].style?.role == .code ? 0.6 : 0.2))
    }
    addEntry(text, format: format, block: current, opening: waiting.count, hasMarker: hasMarker)
  }

  /// Adds a paragraph, with which the first `count` of the waiting blocks start.
  private mutating func addEntry(
    _ text: AttributedText, format: ParagraphFormat, block: Int?, opening count: Int, hasMarker: Bool
  ) {
    let opened: Int = waiting.prefix(count).count { blocks[$0].style != nil }
    waiting.removeFirst(count)
    entries.append(
      Entry(
        text: text, format: format, block: block, openedCount: opened, hasMarker: hasMarker,
        gap: exchange(&gap, with: Gap())))
  }

  private static func finalStyle(of block: Block) -> BlockStyle? {
    guard block.margins == .stayInside, var style = block.style, var box = style.box?.value else { return block.style }
    box.padding.top += block.innerGaps.top.length
    box.padding.bottom += block.innerGaps.bottom.length
    style.box = Shared(box)
    return style
  }

  private static func text(of entry: Entry, in blocks: [BlockStyle], isFirst: Bool) -> AttributedText {
    var text: AttributedText = entry.format.applied(to: entry.text)
    guard !blocks.isEmpty || entry.format.firstLineIndent != .zero || (!isFirst && entry.gap != Gap()) else {
      return text
    }
    // A value may bring newlines of its own, and only its first paragraph is the one that starts here.
    let scalars: String.UnicodeScalarView = text.string.unicodeScalars
    let end: String.Index =
      scalars.firstIndex(where: "\n\r\u{2029}".unicodeScalars.contains).map(scalars.index(after:)) ?? scalars.endIndex
    let firstEnd: Int = min(text.spans[0].end, text.bytes(of: scalars.startIndex..<end).upperBound)
    text.updateAttributes(inBytes: [0..<firstEnd, firstEnd..<text.byteCount]) { part, attributes in
      if part == 0 && !isFirst && entry.gap != Gap() { attributes.updateRelativeStyle { $0.spacingBefore = entry.gap } }
      guard !blocks.isEmpty || entry.format.firstLineIndent != .zero else { return }
      // A value may also bring blocks of its own, which go inside these.
      var path: BlockPath = attributes.blockPath ?? BlockPath()
      if part == 0 && entry.openedCount > 0 { path.openedCount = path.blocks.count + entry.openedCount }
      path.hasMarker = path.hasMarker || (part == 0 && entry.hasMarker)
      path.blocks = path.blocks.isEmpty ? blocks : blocks + path.blocks
      path.hasOwnColor = attributes.color != entry.format.color || attributes.link != nil
      path.firstLineIndent = entry.format.firstLineIndent
      attributes.blockPath = path
    }
    return text
  }
}
