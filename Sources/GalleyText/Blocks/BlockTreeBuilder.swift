/// Finds the tree of a text's blocks, and gives each paragraph the indents and the space that they make.
struct BlockTreeBuilder {
  /// A distance from one side. Ems of one size are added up before they are rounded.
  private struct Distance {
    var fixed: Length = .zero
    var ems: Double = 0
    var em: Length = .zero

    var length: Length { fixed + Ems(ems).at(em) }

    mutating func add(ems more: Double, of size: Length) {
      self = size == em ? Distance(fixed: fixed, ems: ems + more, em: em) : Distance(fixed: length, ems: more, em: size)
    }
  }

  private let styles: ResolvedStyles
  private let analysis: Analysis
  private let measures: Measures
  private let paragraphs: BufferWriter<ParagraphIndex, MeasuredParagraph>
  private var nodes: [BlockTree.Node] = []
  private var innermost: [Int?] = []
  private var paths: [BlockPath?] = []
  private var ems: [Double] = []

  /// Indents and spaces `paragraphs`, which are those of `measures`. Returns the tree, or nil where it only indents.
  @inline(never)
  static func build(
    _ source: AttributedText, styles: ResolvedStyles, analysis: Analysis, measures: Measures,
    paragraphs: BufferWriter<ParagraphIndex, MeasuredParagraph>
  ) -> BlockTree? {
    var builder = BlockTreeBuilder(styles: styles, analysis: analysis, measures: measures, paragraphs: paragraphs)
    builder.findNodes(in: source)
    builder.placeNodes()
    builder.indentParagraphs()
    guard styles.effects.contains(where: \.isInBlock) else { return nil }
    builder.spaceParagraphs()
    return BlockTree(nodes: builder.nodes, innermost: builder.innermost, scale: measures.fontScale)
  }

  private mutating func findNodes(in source: AttributedText) {
    var open: [Int] = []
    var given: [BlockStyle] = []
    for index in analysis.paragraphs.indices {
      let paragraph: AnalyzedParagraph = analysis.paragraphs[index]
      let attributes: TextAttributes = source.attributes(ofSpan: paragraph.span)
      let path: BlockPath? = attributes.blockPath
      let size: Length = measures.styles[styles.spans[paragraph.span].style].size
      let em: Double = size.points / (attributes.relativeStyle?.size ?? 1)
      let blocks: [BlockStyle] = path?.blocks ?? []
      let mayGoOn: Int = max(min(blocks.count - (path?.openedCount ?? 0), open.count), 0)
      open.removeSubrange(((0..<mayGoOn).first { given[open[$0]] != blocks[$0] } ?? mayGoOn)...)
      for var style in blocks[open.count...] {
        given.append(style)
        if let box = style.box, isTurnedRound(style, inside: open.last) { style.box = Shared(box.value.mirrored) }
        let direction: Direction? =
          if case .table(let table) = style.role { table.direction?.resolved(in: styles.direction) } else { nil }
        nodes.append(
          BlockTree.Node(
            style: style, parent: open.last, paragraphs: index..<index.next, end: 0, em: em,
            isRightToLeft: direction.map { $0 == .rightToLeft } ?? paragraph.isRightToLeft))
        open.append(nodes.count - 1)
      }
      for node in open {
        nodes[node].paragraphs = nodes[node].paragraphs.lowerBound..<index.next
        nodes[node].end = nodes.count
      }
      innermost.append(open.last)
      paths.append(path)
      ems.append(em)
    }
  }

  /// Whether a block is a table, or a cell of one, whose box must be mirrored. The box was made for the direction of
  /// the table's own letters, and the traits may give the table the opposite one.
  private func isTurnedRound(_ style: BlockStyle, inside parent: Int?) -> Bool {
    let table: TableStyle? = if case .table(let own) = style.role { own } else { parent.flatMap { nodes[$0].table } }
    return table?.direction.map { $0.resolved(in: styles.direction) != $0.resolved(in: .automatic) } ?? false
  }

  private mutating func placeNodes() {
    var contents: [(left: Distance, right: Distance)] = []
    var wideMarkers: [Int: Length] = [:]
    for index in nodes.indices {
      let node: BlockTree.Node = nodes[index]
      var (left, right): (Distance, Distance) = node.parent.map { contents[$0] } ?? (Distance(), Distance())
      func length(_ own: MarkupLength) -> Length { own.length(em: node.em, scale: measures.fontScale) }
      let box: BoxStyle? = node.style.box?.value
      if let box {
        left.fixed += length(box.margin.left)
        right.fixed += length(box.margin.right)
        let borders: BoxSides<Length> = box.borders.map { length($0.width) / (box.sharesBorders ? 2 : 1) }
        nodes[index].insets = BoxSides(
          top: borders.top + length(box.padding.top), right: borders.right + length(box.padding.right),
          bottom: borders.bottom + length(box.padding.bottom), left: borders.left + length(box.padding.left))
      }
      nodes[index].outer = BlockTree.Indents(left: left.length, right: right.length)
      left.fixed += nodes[index].insets.left
      right.fixed += nodes[index].insets.right
      if node.style.indent > 0 {
        var start: Distance = node.isRightToLeft ? right : left
        let before: Length = start.length
        start.add(ems: node.style.indent, of: Length(points: node.em))
        if node.style.role == .item {
          if wideMarkers[index] == nil { findWideMarker(ofListFrom: index, into: &wideMarkers) }
          // Where a marker does not fit its column, the whole list's text goes to the next standard tab stop.
          if let widest = wideMarkers[index], widest > .zero {
            let own: Length = paragraphs[node.paragraphs.lowerBound].style.indent
            start.fixed += max(
              ResolvedTabStop.standard(after: own + before + widest).position - own - start.length, .zero)
          }
        }
        if node.isRightToLeft { right = start } else { left = start }
      }
      if node.cell != nil { (left, right) = (Distance(), Distance()) }
      nodes[index].inner = BlockTree.Indents(left: left.length, right: right.length)
      contents.append((left, right))
    }
  }

  /// Gives each item of a list the width of the widest marker that does not fit its column, or zero if all do.
  private func findWideMarker(ofListFrom first: Int, into widths: inout [Int: Length]) {
    let items: [Int] = Array(
      sequence(first: first) { index in
        guard let next = nodes.dropFirst(nodes[index].end).first, next.parent == nodes[index].parent,
          next.style == nodes[index].style, next.paragraphs.lowerBound == nodes[index].paragraphs.upperBound
        else { return nil }
        return nodes[index].end
      })
    var widest: Length = .zero
    for item in items {
      let paragraph: ParagraphIndex = nodes[item].paragraphs.lowerBound
      guard markedItem(of: paragraph) == item else { continue }
      let line: HardLine = analysis.hardLines[analysis.paragraphs[paragraph].firstHardLine]
      let tab: Int = analysis.utf16[line.start..<line.end].firstIndex(of: .tab) ?? line.start
      let width: Length = measures.units[tab].x - measures.units[line.start].x
      if width >= Ems(nodes[item].style.indent).at(Length(points: nodes[item].em)) { widest = max(widest, width) }
    }
    for item in items { widths[item] = widest }
  }

  /// The item whose marker a paragraph starts with.
  private func markedItem(of paragraph: ParagraphIndex) -> Int? {
    guard paths[paragraph.offset]?.hasMarker == true, let first = innermost[paragraph.offset] else { return nil }
    return sequence(first: first) { nodes[$0].parent }.first { nodes[$0].style.role == .item }
  }

  private func indentParagraphs() {
    for index in analysis.paragraphs.indices {
      guard let path = paths[index.offset] else { continue }
      let node: BlockTree.Node? = innermost[index.offset].map { nodes[$0] }
      let isRightToLeft: Bool = analysis.paragraphs[index].isRightToLeft
      let own: Length = paragraphs[index].style.indent
      let text: Length = own + (node?.inner.start(isRightToLeft: isRightToLeft) ?? .zero)
      let first: Length =
        if let item = markedItem(of: index) { own + nodes[item].outer.start(isRightToLeft: isRightToLeft) } else {
          max(text + Length(points: path.firstLineIndent.points(em: ems[index.offset])), .zero)
        }
      paragraphs[index].style.firstLineIndent = first
      paragraphs[index].style.indent = text
      paragraphs[index].style.trailingIndent += node?.inner.start(isRightToLeft: !isRightToLeft) ?? .zero
      paragraphs[index].listStop = text
    }
  }

  /// Adds the borders and padding between two paragraphs to their spacing. What lies at the top or the bottom of a
  /// container is left to its flow.
  private func spaceParagraphs() {
    var containers: [Range<ParagraphIndex>] = []
    for node in nodes {
      let outer: Range<ParagraphIndex> = node.parent.map { containers[$0] } ?? analysis.paragraphs.indices
      containers.append(node.cell == nil ? outer : node.paragraphs)
      guard node.table == nil, node.cell == nil else { continue }
      let (first, last): (ParagraphIndex, ParagraphIndex) = (
        node.paragraphs.lowerBound, node.paragraphs.upperBound.previous
      )
      if first > outer.lowerBound { paragraphs[first].style.spacingBefore += node.insets.top }
      if last.next < outer.upperBound { paragraphs[last].style.spacingAfter += node.insets.bottom }
    }
  }
}
