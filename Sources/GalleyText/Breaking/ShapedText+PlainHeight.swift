extension ShapedText {
  /// The height that a `TextFlow` without limits has at `width`, found without storing a line.
  ///
  /// Nil where a paragraph has attributes, or a line has a tab, tracking, a hyphen, a split word or an edge to shape again.
  func plainHeight(at width: Fixed) -> Fixed? {
    guard hasPlainParagraphs else { return nil }
    var height: Fixed = 0
    for line in hardLines {
      guard !line.needsGathering else { return nil }
      var (start, next, stretch): (Int, Int, Int) = (line.start, line.firstBreak, line.firstStretch)
      while next <= line.lastBreak {
        let first: TextUnit = units[start]
        let overflow: Int = firstBreak(in: next..<line.lastBreak + 1, endingAfter: first.x + width)
        guard overflow > next, !first.has(.unsafeToCut),
          isFirst(overflow, in: next..<line.lastBreak + 1, endingAfter: first.x + width)
        else { return nil }
        let end: BreakOpportunity = breaks[overflow - 1]
        guard !end.addsHyphen else { return nil }
        while stretches[stretch].end <= start && stretch < stretches.count - 1 { stretch += 1 }
        var extent = LineExtent()
        extent.include(stretches, from: stretch, upTo: Int(end.visibleEnd))
        height += max(extent.ascent + extent.descent, extent.leastHeight)
        (start, next) = (Int(end.position), overflow)
      }
    }
    return height
  }

  /// A guess at the first of some break opportunities that ends past `x`, which is the same without fast paths.
  @inline(__always)
  func firstBreak(in range: Range<Int>, endingAfter x: Fixed) -> Int {
    var index: Int = range.lowerBound
    while index < range.upperBound && breaks[index].x <= x { index &+= 1 }
    return index
  }

  /// Whether that guess is known to be right without shaping anything again.
  @inline(__always)
  func isFirst(_ index: Int, in range: Range<Int>, endingAfter x: Fixed) -> Bool {
    func ends(_ index: Int, after isAfter: Bool) -> Bool {
      !breaks[index].isUnsafe && (breaks[index].x &- Int(breaks[index].kerning) > x) == isAfter
    }
    return (index == range.upperBound || ends(index, after: true))
      && (index == range.lowerBound || ends(index &- 1, after: false))
  }
}
