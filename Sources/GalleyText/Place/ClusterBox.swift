/// The part of a run that one grapheme cluster takes. A ligature is shared evenly among its clusters.
package struct ClusterBox {
  package var units: Range<Int>
  /// All the glyphs of the HarfBuzz cluster that it is part of.
  package var glyphs: Range<IndexOf<PlacedGlyph>>
  package var minX, maxX: Double

  /// The boxes of a run, from left to right.
  package static func boxes(of run: PlacedRun, in layout: TextLayout) -> [ClusterBox] {
    boxes(of: run, glyphs: layout.placed, in: layout.source(of: run))
  }

  static func boxes<Glyphs: RandomAccessCollection<PlacedGlyph>>(
    of run: PlacedRun, glyphs: Glyphs, in text: MeasuredText
  ) -> [ClusterBox] where Glyphs.Index == IndexOf<PlacedGlyph>, Glyphs.SubSequence.Indices == Range<Glyphs.Index> {
    guard !run.glyphs.isEmpty else {
      return [ClusterBox(units: run.start..<run.end, glyphs: run.glyphs, minX: run.x, maxX: run.x + run.width)]
    }
    let placed: Glyphs.SubSequence = glyphs[run.glyphs]
    var boxes: [ClusterBox] = []
    var first: IndexOf<PlacedGlyph> = run.firstGlyph
    var x: Double = run.x
    while first < run.endGlyph {
      let own: Glyphs.SubSequence = placed[first...].prefix { $0.cluster == placed[first].cluster }
      let width: Double = own.reduce(0) { $0 + $1.advance }
      let following: IndexOf<PlacedGlyph> = run.isRightToLeft ? first.previous : own.endIndex
      let start = Int(placed[first].cluster)
      let limit: Int = run.glyphs.contains(following) ? Int(placed[following].cluster) : run.end
      let clusters: [Range<Int>] = text.visibleClusters(in: start..<max(limit, start))
      let count: Int = clusters.count
      for step in 0..<count {
        boxes.append(
          ClusterBox(
            units: clusters[run.isRightToLeft ? count - 1 - step : step], glyphs: own.indices,
            minX: x + width * Double(step) / Double(count), maxX: x + width * Double(step + 1) / Double(count)))
      }
      first = own.endIndex
      x += width
    }
    return boxes
  }
}

extension MeasuredText {
  /// The grapheme clusters that some glyphs stand for, which are at least one.
  ///
  /// HarfBuzz counts an invisible character, such as a bidi control or a soft hyphen, to the glyph beside it. It has
  /// no share in that glyph.
  fileprivate func visibleClusters(in units: Range<Int>) -> [Range<Int>] {
    let starts: [Int] = [units.lowerBound] + units.dropFirst().filter(startsCluster)
    guard starts.count > 1 else { return [units] }
    let visible: [Range<Int>] = zip(starts, starts.dropFirst() + [units.upperBound]).map { $0..<$1 }.filter {
      !String(decoding: analysis.utf16[$0], as: UTF16.self).unicodeScalars.allSatisfy(
        \.properties.isDefaultIgnorableCodePoint)
    }
    return visible.isEmpty ? [units] : visible
  }
}
