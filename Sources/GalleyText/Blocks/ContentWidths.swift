/// Finds how wide the content of a text's containers is, and so the columns of its tables. Each table is measured once.
final class ContentWidths {
  /// The least width, in ems, that a picture which may shrink keeps for itself.
  private static var leastPicture: Double { 3 }

  private let wrapper: LineWrapper
  private let tree: BlockTree
  private var known: [Int: TableColumns] = [:]

  init(measurer: LineMeasurer, tree: BlockTree) {
    wrapper = LineWrapper(measurer: measurer, width: .unbounded)
    self.tree = tree
  }

  /// The widths of all that is in the cell `container`, or in the label.
  func range(inside container: Int?) throws -> WidthRange {
    let text: MeasuredText = wrapper.measurer.text
    let paragraphs: Range<ParagraphIndex> =
      container.map { tree.nodes[$0].paragraphs } ?? text.analysis.paragraphs.indices
    var range = WidthRange()
    var index: ParagraphIndex = paragraphs.lowerBound
    while index < paragraphs.upperBound {
      if let table = tree.table(around: index, inside: container) {
        let node: BlockTree.Node = tree.nodes[table]
        range.include(try room(forTable: table).widened(by: node.outer.left + node.outer.right))
        index = node.paragraphs.upperBound
        continue
      }
      for line in text.analysis.paragraphs[index].hardLines {
        let least: Length = try wrapper.narrowestWidth(of: line, without: container == nil ? nil : spareWidth)
        range.include(WidthRange(least: least, most: max(try wrapper.unbrokenWidth(of: line), least)))
      }
      index = index.next
    }
    return range
  }

  /// The widths of a table with its borders.
  func range(ofTable table: Int) throws -> WidthRange {
    let node: BlockTree.Node = tree.nodes[table]
    var range: WidthRange = try columns(of: table).range.widened(by: node.insets.left + node.insets.right)
    if let width = node.table?.width, width.share == 0 {
      range.most = max(width.length(em: node.em, scale: tree.scale), range.least)
    }
    return range
  }

  /// The room that a table needs, which is more than its own width if it only takes a share.
  func room(forTable table: Int) throws -> WidthRange {
    var range: WidthRange = try range(ofTable: table)
    if let share = tree.nodes[table].table?.width?.share, share > 0, share < 1 {
      range.most = Length(points: min((range.most.points / share).roundedUpToHundredth, Limits.extent.upperBound))
    }
    return range
  }

  /// The factor by which the text of a table must shrink for it to split no word in `room`.
  func scale(ofTable table: Int, toFit room: Length) throws -> Double {
    var insets: [Int: Length] = [:]
    for node in tree.children(of: table).map({ tree.nodes[$0] }) {
      guard let column = node.cell?.columns.lowerBound else { continue }
      insets[column] = max(insets[column] ?? .zero, node.insets.left + node.insets.right)
    }
    let node: BlockTree.Node = tree.nodes[table]
    let fixed: Length = try Array(insets.values).sum + columns(of: table).gaps + node.insets.left + node.insets.right
    let least: Length = try range(ofTable: table).least
    return least <= room ? 1 : (room - fixed).points / max((least - fixed).points, 1)
  }

  func columns(of table: Int) throws -> TableColumns {
    if let columns = known[table] { return columns }
    let node: BlockTree.Node = tree.nodes[table]
    let claims: [TableColumns.Claim] = try tree.children(of: table).compactMap { index in
      let own: BlockTree.Node = tree.nodes[index]
      guard let cell = own.cell else { return nil }
      let insets: Length = own.insets.left + own.insets.right
      return TableColumns.Claim(
        columns: cell.columns, content: try withDeepStack { try range(inside: index) }.widened(by: insets),
        width: cell.width.flatMap { $0.share == 0 ? $0.length(em: own.em, scale: tree.scale) + insets : nil },
        share: max(cell.width?.share ?? 0, 0), isFirm: isNumber(own.paragraphs))
    }
    let columns = TableColumns(
      count: node.table?.columnCount ?? 0, claims: claims,
      spacing: node.table?.columnSpacing.length(em: node.em, scale: tree.scale) ?? .zero)
    known[table] = columns
    return columns
  }

  /// Whether some paragraphs are one short line with a digit, as an amount or a date is.
  private func isNumber(_ paragraphs: Range<ParagraphIndex>) -> Bool {
    let analysis: Analysis = wrapper.measurer.text.analysis
    let start: Int = analysis.hardLines[analysis.paragraphs[paragraphs.lowerBound].firstHardLine].start
    let end: Int = analysis.hardLines[analysis.paragraphs[paragraphs.upperBound.previous].lastHardLine].contentEnd
    return end - start <= 16 && analysis.flags[start..<end].contains { $0.contains(.isNumber) }
  }

  /// What the pictures in `range` could give up by shrinking.
  private func spareWidth(in range: Range<Int>) -> Length {
    let text: MeasuredText = wrapper.measurer.text
    guard !text.shaped.pictures.isEmpty, !range.isEmpty else { return .zero }
    return text.stretches(in: range).indices.reduce(.zero) { spare, stretch in
      guard let size = text.pictureSize(of: stretch),
        case .picture(let picture) = text.source.attributes(ofSpan: text.span(at: text.shaped.stretches[stretch].start))
          .object,
        picture.lengths != nil
      else { return spare }
      let kept: Double = ContentWidths.leastPicture * text.style(of: stretch).size.points
      return spare + Length(points: max(size.width * text.fontScale - kept, 0))
    }
  }
}
