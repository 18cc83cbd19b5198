extension ShapedText {
  /// The exact width of `range` as a line that starts `indent` from the inset. As a part of a line, beside a hyphen
  /// or a token, it is the most that it can take: its outer tracking may then stay.
  ///
  /// - Complexity: O(1), unless it has tabs, tracking or an end that HarfBuzz marks unsafe to break.
  @inline(__always)
  func width(of range: Range<Int>, in line: HardLine, indent: Fixed, isPart: Bool = false) -> Fixed {
    guard !range.isEmpty else { return 0 }
    let (first, last): (TextUnit, TextUnit) = (units[range.lowerBound], units[range.upperBound])
    guard line.needsGathering || first.has(.unsafeToCut) || last.has(.unsafeToCut) else { return last.endX - first.x }
    return gatheredWidth(of: range, in: line, indent: indent, isPart: isPart)
  }

  @inline(never)
  private func gatheredWidth(of range: Range<Int>, in line: HardLine, indent: Fixed, isPart: Bool) -> Fixed {
    var content = LineContent()
    content.append(range, of: self)
    var outerTracking: Fixed = 0
    if line.hasTracking {
      let last: Int = content.pieces.lastIndex { $0.kind == .tab } ?? 0
      outerTracking = content.pieces[last...].reduce(0) { $0 + $1.width }
      content.dropOuterTracking()
      outerTracking -= content.pieces[last...].reduce(0) { $0 + $1.width }
    }
    content.expandTabs(in: paragraphs[line.paragraph], from: indent)
    return content.width + (isPart ? max(outerTracking, 0) : 0)
  }

  /// HarfBuzz matches no rule over more glyphs than this, so a cut changes nothing that is further away.
  private static var longestRule: Int { 64 }

  /// Whether `range` fits in `room`. A long word is not shaped again for each line that it is split into.
  func fits(_ range: Range<Int>, in room: Fixed, line: HardLine, indent: Fixed, isPart: Bool = false) -> Bool {
    func overflows(_ part: Range<Int>) -> Bool { units[part.upperBound].x - units[part.lowerBound].x > room }
    if range.count > 2 * ShapedText.longestRule && overflows(range)
      && overflows(range.dropFirst(ShapedText.longestRule).dropLast(ShapedText.longestRule))
    {
      return false
    }
    return width(of: range, in: line, indent: indent, isPart: isPart) <= room
  }

  /// The end of the longest start of `range` that fits in `room`, cut between clusters. Trailing spaces take no room.
  func longestPrefix(of range: Range<Int>, in room: Fixed, line: HardLine, indent: Fixed, isPart: Bool) -> Int {
    let start: Int = range.lowerBound
    let ends: Range<Int> = start + 1..<range.upperBound + 1
    let guess: Int = ends.partitionPoint(near: start) { units[$0].x - units[start].x > room }
    let tooLong: Int = ends.partitionPoint(near: guess) {
      !fits(trimmingEnd(start..<clusterStart(atOrBefore: $0)), in: room, line: line, indent: indent, isPart: isPart)
    }
    return clusterStart(atOrBefore: tooLong - 1)
  }

  /// The start of the longest end of `range` that fits in `room` beside a token, and does not start with a space.
  func longestSuffix(of range: Range<Int>, in room: Fixed, line: HardLine, indent: Fixed) -> Int {
    let end: Int = range.upperBound
    func visibleStart(_ position: Int) -> Int {
      var start: Int = clusterStart(atOrAfter: position)
      while start < end && units[start].has(.hangs) { start += 1 }
      return start
    }
    let guess: Int = range.partitionPoint { units[end].x - units[$0].x <= room }
    return visibleStart(
      range.partitionPoint(near: guess) {
        fits(visibleStart($0)..<end, in: room, line: line, indent: indent, isPart: true)
      })
  }
}
