extension TextLayout {
  /// A block with something to paint, as it lies among the flat lines.
  package struct PlacedBlock {
    package var style: BlockStyle
    package var frame: Rect
    /// The size of font that its lengths go by, and the colour of its own text.
    package var em: Double
    package var textColor: RGBA
    package var isRightToLeft: Bool
    /// The parts of its frame that shapes leave free, from its first line on. Without shapes, there is one.
    package var openParts: [Rect]
  }

  /// The blocks that show any text and have a box or an ornament, each before those inside it.
  package var placedBlocks: [PlacedBlock] {
    guard let tree = measured.blocks else { return [] }
    let whole: Rect = measured.isVertical ? frame.turnedBack : frame
    func onLines(left: Length, right: Length, top: Length, bottom: Length) -> Rect {
      let y: Double = measured.styles.writingMode.followsUpwards ? whole.maxY - bottom.points : whole.y + top.points
      return Rect(x: whole.x + left.points, y: y, width: max(right - left, .zero).points, height: (bottom - top).points)
    }
    let extents: [Extent?] = extents(of: tree, depth: Length(points: whole.height))
    var containers: [(left: Length, right: Length)] = []
    return tree.nodes.indices.compactMap { index in
      let node: BlockTree.Node = tree.nodes[index]
      let outer: (left: Length, right: Length) =
        node.parent.map { containers[$0] } ?? (.zero, Length(points: whole.width))
      containers.append(node.cell == nil ? outer : tables?.room(inside: index) ?? outer)
      let hasOrnament: Bool = [.quote, .code, .rule].contains(node.style.role)
      guard let extent = extents[index], hasOrnament || node.style.box?.value.isPainted == true else { return nil }
      let left: Length = tables?.frames[index]?.left ?? outer.left + node.outer.left
      let right: Length = tables?.frames[index]?.right ?? outer.right - node.outer.right
      var parts: [TableFrames.Frame] = []
      for line in brokenLines[hasOrnament ? extent.lines : extent.lines.prefix(0)] {
        let taken: BlockTree.Indents = roomThatShapesTake(from: line, in: Length(points: whole.width))
        if parts.last?.left != left + taken.left || parts.last?.right != right - taken.right {
          let top: Length = parts.isEmpty ? extent.top : line.top
          parts.append(TableFrames.Frame(left: left + taken.left, right: right - taken.right, top: top, bottom: top))
        }
        parts[parts.count - 1].bottom = line.bottom
      }
      if !parts.isEmpty { parts[parts.count - 1].bottom = extent.bottom }
      return PlacedBlock(
        style: node.style, frame: onLines(left: left, right: right, top: extent.top, bottom: extent.bottom),
        em: node.em,
        textColor: plainColor(from: measured.analysis.paragraphs[node.paragraphs.lowerBound].span),
        isRightToLeft: node.isRightToLeft,
        openParts: parts.map { onLines(left: $0.left, right: $0.right, top: $0.top, bottom: $0.bottom) })
    }
  }

  /// The lines in the groups that are read as one: those of neighbouring table cells that stand at the same height.
  package var linesAcrossCells: [ArraySlice<Line>] {
    var groups: [ArraySlice<Line>] = []
    var above: (cell: Int, line: BrokenLine)?
    for (index, line) in zip(lines.indices, brokenLines) {
      let cell: Int? = measured.blocks?.cell(of: measured.analysis.hardLines[line.hardLine].paragraph)
      if let cell, let above, let nodes = measured.blocks?.nodes, cell != above.cell,
        nodes[cell].parent == nodes[above.cell].parent,
        nodes[cell].cell?.rows.lowerBound == nodes[above.cell].cell?.rows.lowerBound,
        abs((line.top + line.bottom - above.line.top - above.line.bottom).raw) < max(line.height, above.line.height).raw
      {
        groups[groups.count - 1] = lines[groups[groups.count - 1].startIndex...index]
      } else {
        groups.append(lines[index...index])
      }
      above = cell.map { ($0, line) }
    }
    return groups
  }

  /// The colour of the first run, at or near `start`, that has no colour of its own, and so has its block's.
  private func plainColor(from start: SpanIndex) -> RGBA {
    let spans: Range<SpanIndex> = measured.styles.spans.indices
    let isPlain: (SpanIndex) -> Bool = { measured.source.attributes(ofSpan: $0).blockPath?.hasOwnColor != true }
    let plain: SpanIndex? =
      spans[start...].prefix(20).first(where: isPlain) ?? spans[..<start].suffix(20).last(where: isPlain)
    return measured.color(of: plain ?? start)
  }

  /// The lines of a block, and how far across them its box reaches.
  private struct Extent {
    var lines: Range<IndexOf<BrokenLine>>
    var top, bottom: Length

    func union(_ other: Extent?) -> Extent {
      guard let other else { return self }
      return Extent(
        lines: min(lines.lowerBound, other.lines.lowerBound)..<max(lines.upperBound, other.lines.upperBound),
        top: min(top, other.top), bottom: max(bottom, other.bottom))
    }
  }

  /// The extent of each node, or nil for one that shows no line.
  private func extents(of tree: BlockTree, depth: Length) -> [Extent?] {
    var extents: [Extent?] = Array(repeating: nil, count: tree.nodes.count)
    for index in brokenLines.indices {
      let line: BrokenLine = brokenLines[index]
      guard let node = tree.node(of: measured.analysis.hardLines[line.hardLine].paragraph) else { continue }
      extents[node] = Extent(lines: index..<index.next, top: line.top, bottom: line.bottom).union(extents[node])
    }
    for index in tree.nodes.indices.reversed() {
      guard var extent = extents[index] else { continue }
      extent.top = tables?.frames[index]?.top ?? extent.top - tree.nodes[index].insets.top
      extent.bottom = max(
        min(tables?.frames[index]?.bottom ?? extent.bottom + tree.nodes[index].insets.bottom, depth), extent.top)
      extents[index] = extent
      if let parent = tree.nodes[index].parent { extents[parent] = extent.union(extents[parent]) }
    }
    return extents
  }

  private func roomThatShapesTake(from line: BrokenLine, in width: Length) -> BlockTree.Indents {
    let paragraph: ParagraphIndex = measured.analysis.hardLines[line.hardLine].paragraph
    guard measured.blocks?.cell(of: paragraph) == nil else { return BlockTree.Indents() }
    let whole: LineSlot = measured.measures.paragraphs[paragraph].slot(
      in: width, isFirst: line.start == measured.start(ofParagraphWith: line.hardLine))
    let (before, after): (Length, Length) = (
      max(line.slot.start - whole.start, .zero), max(whole.end - line.slot.end, .zero)
    )
    return measured.analysis.paragraphs[paragraph].isRightToLeft
      ? BlockTree.Indents(left: after, right: before) : BlockTree.Indents(left: before, right: after)
  }
}
