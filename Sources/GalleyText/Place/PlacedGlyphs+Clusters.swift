extension PlacedGlyphs {
  /// Its glyphs in the groups that stand for characters, from left to right. Where the characters are not known,
  /// each glyph is a group with no text.
  package var clusters: [(glyphs: Range<Int>, text: String)] {
    guard !values.isEmpty else { return [] }
    if let unmoved { return unmoved.clusters }
    if let original { return [(0..<values.count, original.logicalClusters.map(\.text).joined())] }
    return logicalClusters.sorted { $0.glyphs.lowerBound < $1.glyphs.lowerBound }
  }

  /// The `identity` of the layout that they come from, if they come from one.
  package var layoutIdentity: ObjectIdentifier { original?.layoutIdentity ?? ObjectIdentifier(values.owner) }

  /// The space to the right of these glyphs, if it is a run of its own, and so is left out of drawings. Its position is
  /// in flat coordinates.
  package var followingSpace: PlacedGlyph? {
    if let unmoved { return unmoved.followingSpace }
    guard let origin = TextLayout.origin(of: self), let next = origin.next, next.isBlank,
      values.endIndex == origin.run.endGlyph, abs(next.x - origin.run.x - origin.run.width) < 0.001
    else { return nil }
    return origin.allGlyphs[next.glyphs].first
  }

  private var logicalClusters: [(glyphs: Range<Int>, text: String)] {
    guard let origin = TextLayout.origin(of: self), !origin.isEmphasisMark else {
      return (0..<values.count).map { ($0..<$0 + 1, "") }
    }
    let (run, source): (PlacedRun, MeasuredText) = (origin.run, origin.source)
    let cap: Range<Int>? = origin.dropCap
    func unit(_ offset: Int) -> Int? {
      let index: IndexOf<PlacedGlyph> = values.startIndex.advanced(by: offset)
      return run.glyphs.contains(index) ? Int(origin.allGlyphs[index].cluster) : nil
    }
    var clusters: [(glyphs: Range<Int>, text: String)] = []
    clusters.reserveCapacity(values.count)
    var start: Int = 0
    while start < values.count, let own = unit(start) {
      var end: Int = start + 1
      while end < values.count && unit(end) == own { end += 1 }
      let next: Int = max(unit(run.isRightToLeft ? start - 1 : end) ?? run.end, own)
      // Making a string from a scalar is much quicker than decoding UTF-16, and most clusters are one unit.
      let only: Unicode.Scalar? = next == own + 1 ? Unicode.Scalar(source.analysis.utf16[own]) : nil
      var text: String = only.map(String.init) ?? String(decoding: source.analysis.utf16[own..<next], as: UTF16.self)
      if let cap, cap.contains(own) { text = "" }
      if let cap, (own..<next).contains(cap.upperBound) {
        text = String(decoding: source.analysis.utf16[cap.lowerBound..<next], as: UTF16.self)
      }
      if text.utf8.count > 1 {
        text.unicodeScalars.removeAll { $0 == "\u{FFFC}" || $0 == "\u{AD}" || $0.properties.isBidiControl }
      }
      clusters.append((start..<end, text))
      start = end
    }
    return run.isRightToLeft ? clusters.reversed() : clusters
  }
}

extension TextLayout.GlyphOrigin {
  /// The drop cap of the run's paragraph with any space after it, where a letter follows it on the next line.
  fileprivate var dropCap: Range<Int>? {
    guard run.insert == nil, let caps = source.typography?.dropCaps, !caps.isEmpty,
      let line = allLines[allLines.indices.partitionPoint { allLines[$0].end > run.start }...].first,
      let cap = caps[source.analysis.hardLines[line.hardLine].paragraph],
      let next = allLines[allLines.indices.partitionPoint { allLines[$0].start > cap.units.lowerBound }...].first,
      next.hardLine == line.hardLine, !next.head.isEmpty, source.isText(source.stretch(at: next.start))
    else { return nil }
    return cap.units.lowerBound..<next.start
  }
}
