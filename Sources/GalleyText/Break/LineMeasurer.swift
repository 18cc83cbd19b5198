/// Says how wide a part of a text is as a line, and how much of it fits a slot.
struct LineMeasurer {
  /// HarfBuzz matches no rule over more glyphs than this, so a cut changes nothing that is further away.
  private static var longestRule: Int { 64 }

  let text: MeasuredText
  let context: TextContext

  var inserter: Inserter { Inserter(text: text, context: context) }

  /// Returns the exact width of `range` as a line that begins at `start`. With `isPart`, the range stands beside an
  /// insert, so the tracking at its outer edge may stay, and the result is the most that it can take. With `isTight`,
  /// the punctuation that ends a whole line gives up what room it can.
  ///
  /// - Complexity: O(1), unless the line needs gathering, or an end is unsafe to cut.
  func width(
    of range: Range<Int>, in line: IndexOf<HardLine>, from start: Length, isPart: Bool = false, isTight: Bool = false
  ) -> Length {
    guard !range.isEmpty else { return .zero }
    let first: UnitEdge = text.measures.units[range.lowerBound]
    let last: UnitEdge = text.measures.units[range.upperBound]
    guard text.needsGathering(line) || first.isUnsafeToCut || last.isUnsafeToCut else {
      return text.endX(at: range.upperBound) - first.x
        - (isTight && !isPart ? text.spareBlank(before: range.upperBound) : .zero)
    }
    return context.content.measure(range, of: line, in: text, from: start, isPart: isPart, isTight: isTight)
  }

  /// The width of a line before justification.
  func width(of line: BrokenLine) -> Length {
    if line.insert == nil && line.tail.isEmpty && !text.shaped.lines[line.hardLine].isSpaced {
      let whole: Length = width(of: line.head, in: line.hardLine, from: line.slot.start)
      if whole <= line.slot.length || text.spareBlank(before: line.visibleEnd) == .zero { return whole }
    }
    context.content.gather(line, of: text, inserts: context.inserts)
    return context.content.width
  }

  /// What a line's fonts and pictures need.
  @inline(__always)
  func extent(of line: BrokenLine) -> LineExtent {
    var extent = LineExtent()
    if !line.head.isEmpty || line.tail.isEmpty { text.include(line.head, in: &extent) }
    if !line.tail.isEmpty { text.include(line.tail, in: &extent) }
    if let index = line.insert {
      let insert: Insert = context.inserts[index]
      insert.text.include(0..<insert.range.upperBound, in: &extent)
    }
    return extent
  }

  func startsWithPicture(_ line: BrokenLine) -> Bool {
    !line.head.isEmpty && text.pictureSize(of: text.stretch(at: line.start)) != nil
  }

  /// The most that a line's start and insert can grow by when text follows them.
  func outerTracking(of line: BrokenLine) -> Length {
    context.content.gather(line, of: text, inserts: context.inserts)
    return context.content.pieces.view.reduce(.zero) { max($0, $1.style.lengths.tracking) }
  }

  /// The shortest slot that a line fits. Tracking beside a hyphen can make that more than its width.
  func room(for line: BrokenLine) -> Length {
    width(of: line.head, in: line.hardLine, from: line.slot.start, isPart: line.insert != nil, isTight: true)
      + context.inserts.width(of: line.insert)
  }

  /// Whether a line that is not truncated fits its slot, with its hyphen.
  func fits(_ line: BrokenLine) -> Bool {
    let slot: LineSlot = line.slot.shortened(by: context.inserts.width(of: line.insert))
    return fits(line.head, of: line.hardLine, in: slot, isPart: line.insert != nil)
  }

  /// Whether `range` fits `slot`. A range that is far too long is refused by its advances, so that a long word is not
  /// shaped again for each line that it is split into.
  func fits(_ range: Range<Int>, of line: IndexOf<HardLine>, in slot: LineSlot, isPart: Bool = false) -> Bool {
    let reach: Int = LineMeasurer.longestRule
    if range.count > 2 * reach && advance(range) > slot.length
      // A `LineSpacer` trims punctuation, but never takes more than half of the advances away.
      && advance(range.dropFirst(reach).dropLast(reach)) / (text.shaped.lines[line].isSpaced ? 2 : 1) > slot.length
    {
      return false
    }
    return width(of: range, in: line, from: slot.start, isPart: isPart, isTight: true) <= slot.length
  }

  /// The sum of the advances, which is near the width.
  func advance(_ range: Range<Int>) -> Length {
    text.measures.units[range.upperBound].x - text.measures.units[range.lowerBound].x
  }

  /// The end of the longest start of `range` that fits, cut between clusters. Trailing spaces take no room.
  func longestPrefix(of range: Range<Int>, of line: IndexOf<HardLine>, in slot: LineSlot, isPart: Bool) -> Int {
    let start: Int = range.lowerBound
    let ends: Range<Int> = start + 1..<range.upperBound + 1
    let guess: Int = ends.partitionPoint(near: start) { advance(start..<$0) > slot.length }
    let tooLong: Int = ends.partitionPoint(near: guess) {
      !fits(
        text.analysis.trimmingEnd(start..<text.analysis.clusterStart(atOrBefore: $0)), of: line, in: slot,
        isPart: isPart)
    }
    let end: Int = text.analysis.clusterStart(atOrBefore: tooLong - 1)
    // The base of a ruby is cut only where nothing would be left.
    return (start + 1..<end + 1).last { !text.analysis.flags[$0].contains(.isBound) } ?? (isPart ? start : end)
  }

  /// The start of the longest end of `range` that fits beside a token, and does not start with a space.
  func longestSuffix(of range: Range<Int>, of line: IndexOf<HardLine>, in slot: LineSlot) -> Int {
    let end: Int = range.upperBound
    func visibleStart(_ position: Int) -> Int {
      // A space that follows a prepended letter is trimmed, though it is inside that cluster.
      var start: Int = min(text.analysis.clusterStart(atOrAfter: position), end)
      while start < end && !text.analysis.flags[start].isDisjoint(with: [.hangs, .isBound]) { start += 1 }
      return start
    }
    let guess: Int = range.partitionPoint { advance($0..<end) <= slot.length }
    return visibleStart(
      range.partitionPoint(near: guess) { fits(visibleStart($0)..<end, of: line, in: slot, isPart: true) })
  }
}
