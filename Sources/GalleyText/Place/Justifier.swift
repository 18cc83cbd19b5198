/// Widens a line in the way that suits its scripts: Arabic letters are drawn out with tatweels, spaces grow, and so do
/// the gaps between the characters of scripts without spaces.
struct Justifier: ~Copyable {
  typealias Piece = LineContent.Piece

  struct Gap: BitwiseCopyable {
    var piece: IndexOf<Piece>
    var glyph: IndexOf<ShapedGlyph>
  }

  /// A place for tatweels before a glyph.
  struct Join: BitwiseCopyable {
    var glyph: IndexOf<ShapedGlyph>
    var tatweel: ShapedGlyph
    var width: Length
    var count: Int = 0
  }

  private static var mostTatweels: Int { 3 }

  private var gaps = BufferOf<Gap>()
  private var joins = BufferOf<Join>()
  private var spare = BufferOf<ShapedGlyph>()
  private var added = Buffer<IndexOf<ShapedGlyph>, Length>()

  /// Returns what to add to the advance of each glyph, which is valid until the next call.
  ///
  /// The pieces must be in logical order. Text before the last tab stays at its stops.
  mutating func justify(_ content: inout LineContent, adding extra: Length, text: MeasuredText)
    -> BufferView<IndexOf<ShapedGlyph>, Length>
  {
    guard extra > .zero else { return BufferView() }
    let first: IndexOf<Piece> = content.pieces.view.lastIndex { $0.kind == .tab }?.next ?? .first
    findJoins(in: content, from: first, text: text)
    var extra: Length = extra - addTatweels(to: &content, upTo: extra * 3 / 4)
    findGaps(in: content, from: first, text: text)
    added.removeAll()
    added.append(.zero, count: content.glyphs.count)
    for (count, gap) in gaps.view.enumerated() {
      let share: Length = extra / (gaps.count - count)
      added[gap.glyph] += share
      content.pieces[gap.piece].width += share
      extra -= share
    }
    return added.view
  }

  private mutating func findGaps(in content: borrowing LineContent, from first: IndexOf<Piece>, text: MeasuredText) {
    gaps.removeAll()
    var previous: (gap: Gap, hangs: Bool, isUnspaced: Bool)?
    for index in first..<content.pieces.endIndex where content.pieces[index].insert == nil {
      let piece: Piece = content.pieces[index]
      for glyph in piece.glyphs {
        let position: Int = content.glyphs[glyph].position
        let flags: UnitFlags = text.analysis.flags[position]
        let isUnspaced: Bool = text.shaped.setting(of: piece.stretch).isUnspaced && !flags.contains(.isNumber)
        if flags.contains(.isBound) {
          // The base of a ruby gets no gaps inside it, since the ruby has been fitted to its width.
        } else if flags.contains(.hangs) || text.analysis.utf16[position] == .noBreakSpace {
          gaps.append(Gap(piece: index, glyph: glyph))
        } else if let previous, content.glyphs[previous.gap.glyph].position != position, flags.contains(.startsCluster),
          isUnspaced || previous.isUnspaced, !previous.hangs,
          Justifier.mayPart(at: position, in: text.analysis.utf16), !piece.level.isRightToLeft,
          content.pieces[previous.gap.piece].level == piece.level
        {
          gaps.append(previous.gap)
        }
        previous = (Gap(piece: index, glyph: glyph), flags.contains(.hangs), isUnspaced)
      }
    }
  }

  /// Whether justification may add room before `position`. As JLReq asks, punctuation stays with its letter.
  private static func mayPart(at position: Int, in text: PerUnit<UInt16>) -> Bool {
    func category(_ unit: Int) -> Unicode.GeneralCategory? { Unicode.Scalar(text[unit])?.properties.generalCategory }
    return ![.closePunctuation, .finalPunctuation, .otherPunctuation].contains(category(position))
      && ![.openPunctuation, .initialPunctuation].contains(category(position - 1))
  }

  /// Fills `joins` with the last place for tatweels in each word, in order.
  private mutating func findJoins(in content: borrowing LineContent, from first: IndexOf<Piece>, text: MeasuredText) {
    joins.removeAll()
    for piece in content.pieces.view(from: first)
    where piece.insert == nil && piece.kind == .text && piece.level.isRightToLeft {
      guard let font = text.font(of: piece.stretch), let id = font.glyph(for: .tatweel) else { continue }
      let advance: Ems = font.advance(of: id)
      let firstJoin: IndexOf<Join> = joins.endIndex
      var wordHasJoin: Bool = false
      for index in piece.glyphs.dropFirst().reversed() where advance.at(piece.style.size) > .zero {
        let glyph: ShapedGlyph = content.glyphs[index]
        if text.analysis.flags[glyph.position].contains(.hangs) { wordHasJoin = false }
        guard !wordHasJoin, !text.analysis.flags[glyph.position].contains(.isBound),
          glyph.flags.contains(.allowsKashida),
          content.glyphs[index.previous].cluster != glyph.cluster
        else {
          continue
        }
        let tatweel = ShapedGlyph(cluster: glyph.cluster, advance: advance, id: GlyphID(truncatingIfNeeded: id))
        joins.append(Join(glyph: index, tatweel: tatweel, width: advance.at(piece.style.size)))
        wordHasJoin = true
      }
      joins.writer(from: firstJoin).reverse()
    }
  }

  /// Adds whole tatweels at the joins in turn, and returns their width.
  private mutating func addTatweels(to content: inout LineContent, upTo budget: Length) -> Length {
    var used: Length = .zero
    for _ in 0..<Justifier.mostTatweels {
      for index in joins.view.indices where used + joins[index].width <= budget {
        joins[index].count += 1
        used += joins[index].width
      }
    }
    guard used > .zero else { return .zero }
    spare.removeAll()
    var rest: ValuesOf<Join> = joins.view
    for index in content.pieces.view.indices {
      let old: Range<IndexOf<ShapedGlyph>> = content.pieces[index].glyphs
      content.pieces[index].firstGlyph = spare.endIndex
      for glyph in old {
        if rest.first?.glyph == glyph, let join = rest.popFirst() {
          spare.append(join.tatweel, count: join.count)
          content.pieces[index].width += join.width * join.count
        }
        spare.append(content.glyphs[glyph])
      }
      content.pieces[index].endGlyph = spare.endIndex
    }
    swap(&content.glyphs, &spare)
    return used
  }
}
