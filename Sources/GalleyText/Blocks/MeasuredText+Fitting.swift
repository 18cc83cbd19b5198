/// Markup is often written for a wider page. These methods rewrite its text to fit the width that a label has.
extension MeasuredText {
  /// Returns the source with its margins, padding and quotes narrowed, to leave each paragraph about half of `width` or
  /// all that it needs. Returns nil if they leave that much already, and none is given as a share of the width.
  func withInsets(fitting width: Double) -> AttributedText? {
    guard let tree = blocks else { return nil }
    /// The least indent of a quote, in ems, which holds its bar.
    let leastQuote: Double = 0.35
    /// For each node, the points that it and its ancestors take: those that can give way, and those that cannot.
    var sums: [(loose: Double, firm: Double)] = []
    var hasShares: Bool = false
    for node in tree.nodes {
      let box: BoxStyle = node.style.box?.value ?? BoxStyle()
      let sides: [MarkupLength] = [box.margin.left, box.margin.right, box.padding.left, box.padding.right]
      hasShares = hasShares || sides.contains { $0.share != 0 }
      let outer: (loose: Double, firm: Double) = node.parent.map { sums[$0] } ?? (0, 0)
      let firm: Double = node.style.role == .quote ? min(leastQuote, node.style.indent) : node.style.indent
      let loose: Double = sides.reduce((node.style.indent - firm) * node.em) {
        $0 + max($1.points(em: node.em, width: width), 0)
      }
      sums.append((outer.loose + loose, outer.firm + firm * node.em))
    }
    var factor: Double = 1
    for index in analysis.paragraphs.indices {
      guard let (loose, firm) = tree.node(of: index).map({ sums[$0] }), loose + firm > width / 2 else { continue }
      let needed: Length = analysis.hardLines[analysis.paragraphs[index].hardLines].reduce(.zero) {
        max($0, measures.units[$1.visibleEnd].x - measures.units[$1.start].x)
      }
      let allowed: Double = max(max(width / 2, width - needed.points) - firm, 0)
      // The text that is returned is checked again. One point of slack lets it pass, and so ends the recursion.
      if loose > allowed + 1 { factor = min(factor, allowed / loose) }
    }
    guard factor < 1 || hasShares else { return nil }

    func fitted(_ length: MarkupLength) -> MarkupLength {
      MarkupLength(points: length.points + length.share * width, ems: length.ems) * factor
    }
    var last: (old: [BlockStyle], new: [BlockStyle]) = ([], [])
    var boxes: [ObjectIdentifier: Shared<BoxStyle>] = [:]
    var text: AttributedText = original
    text.updateAttributes { attributes in
      guard let path = attributes.blockPath else { return }
      if path.blocks != last.old {
        last = (path.blocks, path.blocks)
        for index in path.blocks.indices {
          if path.blocks[index].role == .quote {
            last.new[index].indent = leastQuote + (path.blocks[index].indent - leastQuote) * factor
          }
          guard let old = path.blocks[index].box else { continue }
          var box: BoxStyle = old.value
          box.margin = box.margin.map(fitted)
          (box.padding.left, box.padding.right) = (fitted(box.padding.left), fitted(box.padding.right))
          last.new[index].box = boxes[ObjectIdentifier(old)] ?? Shared(box)
          boxes[ObjectIdentifier(old)] = last.new[index].box
        }
      }
      attributes.blockPath?.blocks = last.new
    }
    return text
  }

  /// The source with smaller text in each table of data that would otherwise split words, or nil if none would.
  func withTables(fitting width: Double, context: TextContext) throws -> AttributedText? {
    let leastScale: Double = 0.7
    guard let tree = blocks else { return nil }
    let widths = ContentWidths(measurer: LineMeasurer(text: self, context: context), tree: tree)
    var found: [(bytes: Range<Int>, scale: Double)] = []
    for (index, node) in tree.nodes.enumerated() where node.table?.isForLayout == false && node.table?.columnCount != 1
    {
      let (first, last): (AnalyzedParagraph, AnalyzedParagraph) = (
        analysis.paragraphs[node.paragraphs.lowerBound], analysis.paragraphs[node.paragraphs.upperBound.previous]
      )
      guard tree.table(around: node.paragraphs.lowerBound, inside: nil) == index,
        source.attributes(ofSpan: first.span).relativeStyle?.isShrunk != true,
        case let scale = try widths.scale(
          ofTable: index, toFit: Length(points: width) - node.outer.left - node.outer.right),
        scale < 1
      else { continue }
      let units: Range<Int> = analysis.hardLines[first.firstHardLine].start..<analysis.hardLines[last.lastHardLine].end
      guard !units.isEmpty else { continue }
      found.append((analysis.bytes(units), max((scale * 100).rounded(.down) / 100, leastScale)))
    }
    guard !found.isEmpty else { return nil }
    var text: AttributedText = original
    text.updateAttributes(inBytes: found.map(\.bytes)) { index, attributes in
      var relative: RelativeStyle = attributes.relativeStyle ?? RelativeStyle()
      (relative.size, relative.isShrunk) = (relative.size * found[index].scale, true)
      attributes.relativeStyle = relative
    }
    return text
  }

  /// The source with its markup's pictures at the sizes that their lines allow, or nil if they all have those already.
  /// `depth` is the label's fixed height. `tables` says where the cells are, and is asked only if that matters.
  func withPictures(fitting width: Double, depth: Double?, tables: () throws -> TableFrames?) throws -> AttributedText?
  {
    guard !shaped.pictures.isEmpty else { return nil }
    let places: TableFrames? = blocks?.hasTables == true ? try tables() : nil
    var found: [(bytes: Range<Int>, picture: Picture)] = []
    var hasChanged: Bool = false
    for stretch in shaped.stretches.indices {
      guard let old = pictureSize(of: stretch) else { continue }
      let units: Range<Int> = shaped.stretches[stretch].range
      let attributes: TextAttributes = source.attributes(ofSpan: span(at: units.lowerBound))
      guard case .picture(var picture) = attributes.object, let lengths = picture.lengths?.value else { continue }
      let line: IndexOf<HardLine> = analysis.hardLines.indices.partitionPoint {
        analysis.hardLines[$0].end > units.lowerBound
      }
      let cell: Length? = places?.room(of: analysis.hardLines[line].paragraph).map { $0.right - $0.left }
      let room: Double = paragraph(of: line).slot(in: cell ?? Length(points: width), isFirst: false).length.points
      let em: Double = style(of: stretch).size.points / (attributes.relativeStyle?.size ?? 1)
      let descent: Length = measures.extents[shaped.stretches[stretch].setting].descent
      // A cell may be exactly as wide as its picture, which rounding down would then shrink.
      let size: Size = lengths.size(
        of: picture.image.size, em: em, room: max(cell == nil ? room.rounded(.down) : room, 1),
        depth: depth.map { max(($0 - descent.points).rounded(.down), 1) })
      let radius: Double = min(max(lengths.cornerRadius.points(em: em, width: size.width), 0), size.width / 2)
      hasChanged = hasChanged || abs(size.width - (isVertical ? old.height : old.width)) > 0.001 || radius > 0
      (picture.width, picture.height, picture.cornerRadius, picture.lengths) = (size.width, size.height, radius, nil)
      picture.isFitted = true
      found.append((analysis.bytes(units), picture))
    }
    guard hasChanged else { return nil }
    var text: AttributedText = original
    text.updateAttributes(inBytes: found.map(\.bytes)) { $1.object = .picture(found[$0].picture) }
    return text
  }
}
