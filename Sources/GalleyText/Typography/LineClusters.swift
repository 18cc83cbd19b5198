/// The clusters of a gathered line in logical order, to put room around them or take it away.
struct LineClusters {
  struct Cluster {
    var piece: IndexOf<LineContent.Piece>
    var glyphs: Range<IndexOf<ShapedGlyph>>
    /// Its first unit, or nil for what is not of the text itself, such as a token or a tab.
    var position: Int?
  }

  private let pieces: BufferWriter<IndexOf<LineContent.Piece>, LineContent.Piece>
  private let glyphs: BufferWriter<IndexOf<ShapedGlyph>, ShapedGlyph>
  let text: MeasuredText
  private(set) var all: [Cluster] = []

  /// Finds the clusters of `content`. They are valid for as long as it has the same pieces and glyphs.
  init(_ content: borrowing LineContent, of text: MeasuredText) {
    self.text = text
    pieces = content.pieces.writer
    glyphs = content.glyphs.writer
    all.reserveCapacity(glyphs.view.count)
    for index in pieces.view.indices where pieces[index].kind != .invisible {
      let piece: LineContent.Piece = pieces[index]
      guard piece.insert == nil, !piece.glyphs.isEmpty else {
        all.append(Cluster(piece: index, glyphs: piece.glyphs))
        continue
      }
      for glyph in piece.glyphs {
        let position: Int = glyphs[glyph].position
        if glyph == piece.firstGlyph
          || (position != glyphs[glyph.previous].position && text.startsCluster(at: position))
        {
          all.append(Cluster(piece: index, glyphs: glyph..<glyph.next, position: position))
        } else {
          all[all.count - 1].glyphs = all[all.count - 1].glyphs.lowerBound..<glyph.next
        }
      }
    }
  }

  func piece(of index: Int) -> LineContent.Piece { pieces[all[index].piece] }
  func firstGlyph(of index: Int) -> ShapedGlyph { glyphs[all[index].glyphs.lowerBound] }

  /// The first unit of a cluster, or nil if it is not of the text itself or `index` is past the ends of the line.
  func position(of index: Int) -> Int? { all.indices.contains(index) ? all[index].position : nil }

  func scalar(of index: Int) -> Unicode.Scalar? {
    position(of: index).flatMap { position in
      var units: PerUnit<UInt16>.Iterator = text.analysis.utf16[position...].makeIterator()
      var decoder = UTF16()
      return if case .scalarValue(let scalar) = decoder.decode(&units) { scalar } else { nil }
    }
  }

  func advance(of index: Int) -> Length {
    let piece: LineContent.Piece = piece(of: index)
    return piece.kind == .text
      ? glyphs.view[all[index].glyphs].reduce(.zero) { $0 + piece.style.advance(of: $1) } : piece.width
  }

  /// Takes the blank half from a full-width mark.
  func trim(_ index: Int) { pieces[all[index].piece].setTrimmed(true, &glyphs[all[index].glyphs.lowerBound]) }

  /// Adds room before and after a cluster, in the order of reading.
  func pad(_ index: Int, before: Length = .zero, after: Length = .zero) {
    let cluster: Cluster = all[index]
    guard !cluster.glyphs.isEmpty else { return }
    let piece: LineContent.Piece = pieces[cluster.piece]
    let size: Length = piece.style.size
    func ems(_ length: Length) -> Ems { Ems(min(length.points / size.points, LineClusters.mostEms)) }
    let left: Length = piece.level.isRightToLeft ? after : before
    for glyph in cluster.glyphs where left != .zero {
      glyphs[glyph].dx += ems(left)
      glyphs[glyph].flags.formUnion(.isOffset)
    }
    let rightmost: IndexOf<ShapedGlyph> =
      piece.level.isRightToLeft ? cluster.glyphs.lowerBound : cluster.glyphs.upperBound.previous
    let old: Length = glyphs[rightmost].advance.at(size)
    glyphs[rightmost].advance += ems(before + after)
    pieces[cluster.piece].width += glyphs[rightmost].advance.at(size) - old
  }

  /// Widens some clusters. Han and kana get half as much at each end as between them, and other text stays together.
  func spread(_ range: Range<Int>, by extra: Length) {
    guard let first = range.first, let last = range.last, extra > .zero else { return }
    guard range.allSatisfy({ scalar(of: $0)?.isEastAsian == true }) else {
      pad(first, before: extra / 2)
      return pad(last, after: extra - extra / 2)
    }
    for index in range { pad(index, before: extra / (2 * range.count), after: extra / (2 * range.count)) }
  }

  /// The most ems that are added at a time. An advance has no room for more than twice this.
  private static var mostEms: Double { 16_000 }
}

extension Unicode.Scalar {
  var isKana: Bool {
    (0x3041...0x30FF).contains(value) && value != 0x30A0 && value != 0x30FB || (0x31F0...0x31FF).contains(value)
  }

  /// What CSS Text counts as an ideograph.
  var isHanOrKana: Bool {
    value >= 0x2E80 && (isKana || value == 0x3005 || properties.isIdeographic || properties.isRadical)
  }

  /// Whether the scalar is Han, kana, Bopomofo or Hangul.
  var isEastAsian: Bool { isHanOrKana || (0x3105...0x318E).contains(value) || (0xAC00...0xD7A3).contains(value) }
}
