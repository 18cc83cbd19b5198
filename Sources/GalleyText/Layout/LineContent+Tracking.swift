extension LineContent {
  /// Tracking stands to the right of each cluster. This takes it from the rightmost of the line, and of the text
  /// between tabs, where it would push aligned text aside. The pieces must be in logical order.
  mutating func dropOuterTracking() {
    for column in pieces.indices.split(whereSeparator: { pieces[$0].kind == .tab }) {
      guard let index = rightmostPiece(among: Array(column)) else { continue }
      let piece: Piece = pieces[index]
      let glyph: Int = piece.level & 1 == 1 ? piece.firstGlyph : piece.endGlyph - 1
      guard glyphs[glyph].isTracked else { continue }
      glyphs[glyph].advance -= piece.tracking
      pieces[index].width -= piece.tracking
    }
  }

  /// The piece with glyphs that rule L2 of the bidi algorithm puts furthest right.
  private func rightmostPiece(among indices: [Int]) -> Int? {
    var candidates: ArraySlice<Int> = indices.filter { pieces[$0].endGlyph > pieces[$0].firstGlyph }[...]
    while let lowest = candidates.map({ pieces[$0].level }).min() {
      let fromRight: [Int] = lowest & 1 == 1 ? Array(candidates) : candidates.reversed()
      if pieces[fromRight[0]].level == lowest { return fromRight[0] }
      candidates = fromRight.prefix { pieces[$0].level > lowest }.sorted()[...]
    }
    return nil
  }
}
