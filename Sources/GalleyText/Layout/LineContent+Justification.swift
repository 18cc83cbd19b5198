extension LineContent {
  /// Widens the line by `extra` in the way that suits its scripts: Arabic letters are drawn out with tatweels,
  /// spaces grow, and so do the gaps between the characters of scripts without spaces.
  ///
  /// The pieces must be in logical order. Text before the last tab stays at its stops.
  mutating func justify(adding extra: Fixed, text: ShapedText) {
    guard extra > 0 else { return }
    let first: Int = pieces.lastIndex { $0.kind == .tab }.map { $0 + 1 } ?? 0
    var extra: Fixed = extra - addKashidas(upTo: extra * 3 / 4, from: first, text: text)

    var gaps: [(piece: Int, glyph: Int)] = []
    var previous: (piece: Int, glyph: Int, unit: TextUnit)?
    for piece in first..<pieces.count where pieces[piece].insert < 0 {
      for glyph in pieces[piece].firstGlyph..<pieces[piece].endGlyph {
        let cluster = Int(glyphs[glyph].cluster)
        let unit: TextUnit = text.units[cluster]
        if unit.has(.hangs) || text.utf16[cluster] == 0xA0 {
          gaps.append((piece, glyph))
        } else if let previous, glyphs[previous.glyph].cluster != cluster, unit.has(.startsCluster),
          unit.has(.isUnspaced) || previous.unit.has(.isUnspaced), !previous.unit.has(.hangs),
          pieces[previous.piece].level & 1 == 0, pieces[previous.piece].level == pieces[piece].level
        {
          gaps.append((previous.piece, previous.glyph))
        }
        previous = (piece, glyph, unit)
      }
    }
    for (count, gap) in gaps.enumerated() {
      let share: Fixed = extra / (gaps.count - count)
      glyphs[gap.glyph].advance += share
      pieces[gap.piece].width += share
      extra -= share
    }
  }

  /// Adds whole tatweels, at most three to a word and at its last join. Returns their width.
  private mutating func addKashidas(upTo budget: Fixed, from first: Int, text: ShapedText) -> Fixed {
    var joins: [Int: (tatweel: ShapedGlyph, count: Int)] = [:]
    for piece in pieces[first...] where piece.insert < 0 && piece.kind == .text && piece.level & 1 == 1 {
      let stretch: Stretch = text.stretches[Int(piece.stretch)]
      let font: FontInstance = text.plans[Int(stretch.plan)].font
      guard let id = font.glyph(for: 0x640) else { continue }
      let advance: Fixed = font.advance(of: id).scaled(to: text.styles[Int(stretch.style)].size)
      var wordHasJoin: Bool = false
      for glyph in (piece.firstGlyph..<piece.endGlyph).dropFirst().reversed() where advance > 0 {
        if text.units[Int(glyphs[glyph].cluster)].has(.hangs) { wordHasJoin = false }
        guard !wordHasJoin, glyphs[glyph].allowsKashida, glyphs[glyph - 1].cluster != glyphs[glyph].cluster else {
          continue
        }
        joins[glyph] = (
          ShapedGlyph(advance: advance, cluster: glyphs[glyph].cluster, id: UInt16(truncatingIfNeeded: id)), 0
        )
        wordHasJoin = true
      }
    }
    var used: Fixed = 0
    let order: [Int] = joins.keys.sorted()
    for glyph in order + order + order {
      guard let advance = joins[glyph]?.tatweel.advance, used + advance <= budget else { continue }
      joins[glyph]?.count += 1
      used += advance
    }
    guard used > 0 else { return 0 }

    let old: [ShapedGlyph] = glyphs
    glyphs = []
    for index in pieces.indices {
      let range: Range<Int> = pieces[index].firstGlyph..<pieces[index].endGlyph
      pieces[index].firstGlyph = glyphs.count
      for glyph in range {
        if let (tatweel, count) = joins[glyph] {
          glyphs += repeatElement(tatweel, count: count)
          pieces[index].width += tatweel.advance * count
        }
        glyphs.append(old[glyph])
      }
      pieces[index].endGlyph = glyphs.count
    }
    return used
  }
}
