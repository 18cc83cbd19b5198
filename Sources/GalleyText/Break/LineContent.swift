/// The glyphs of one line in logical order, gathered from the text and shaped again where a cut needs it.
struct LineContent: ~Copyable {
  /// The part of one stretch that is on the line.
  struct Piece: BitwiseCopyable {
    enum Kind: BitwiseCopyable {
      case text, object, tab, invisible
      /// The padding on one side of a pill.
      case room
    }

    var start, end: Int
    var width: Length
    var sharedStyle: Borrowed<SizedStyle>
    var firstGlyph, endGlyph: IndexOf<ShapedGlyph>
    var stretch: IndexOf<Stretch>
    /// The insert that the piece is part of, or nil for the text itself.
    var insert: IndexOf<Insert>?
    var level: UInt8
    var kind: Kind

    var style: SizedStyle { sharedStyle.value }
    var glyphs: Range<IndexOf<ShapedGlyph>> { Range(uncheckedBounds: (firstGlyph, endGlyph)) }

    /// Takes the blank half from one of its glyphs, or gives it back.
    mutating func setTrimmed(_ isTrimmed: Bool, _ glyph: inout ShapedGlyph) {
      width -= glyph.advance.at(style.size)
      glyph.setTrimmed(isTrimmed)
      width += glyph.advance.at(style.size)
    }
  }

  /// The text itself, or an insert.
  struct Source {
    var text: MeasuredText
    var insert: IndexOf<Insert>?
    var addedLevels: UInt8 = 0
  }

  private let shaper: StretchShaper
  var pieces = BufferOf<Piece>()
  var glyphs = BufferOf<ShapedGlyph>()
  /// The tab whose stop is at the trailing edge. It is half an em wide until `fill` stretches it as the line is placed.
  private var spring: IndexOf<Piece>?

  /// Whether a line's slot may have been moved by a shape or a drop cap, and a list's marker with it.
  var followsShapes: Bool = false
  /// Where each ruby goes, on a line that a `LineSpacer` has spaced.
  private(set) var rubies: [LineSpacer.RubyRoom] = []

  init(shaper: StretchShaper) { self.shaper = shaper }

  var width: Length { LineContent.width(of: pieces.view) }

  /// Replaces the content with that of `line`.
  mutating func gather(_ line: BrokenLine, of text: MeasuredText, inserts: borrowing InsertStore) {
    removeAll()
    append(line.head, of: Source(text: text))
    if let index = line.insert {
      let insert: Insert = inserts[index]
      append(insert.range, of: Source(text: insert.text, insert: index, addedLevels: insert.level & ~1))
    }
    if !line.tail.isEmpty { append(line.tail, of: Source(text: text)) }
    if line.isTruncated || line.insert != nil || text.needsGathering(line.hardLine) { dropOuterTracking() }
    addRoom(to: line.hardLine, of: text, from: line.slot.start, toFit: line.slot.length, isPart: false)
  }

  /// Adds the padding of pills, the widths of tabs and East Asian spacing, which measuring and placing must agree on.
  private mutating func addRoom(
    to line: IndexOf<HardLine>, of text: MeasuredText, from start: Length, toFit length: Length, isPart: Bool
  ) {
    if text.shaped.lines[line].hasPills { padPills(of: text) }
    guard !text.shaped.lines[line].isSpaced else {
      return space(line, of: text, from: start, toFit: length, isPart: isPart)
    }
    expandTabs(of: line, in: text, from: start)
    if !isPart { trimEnd(toFit: length) }
  }

  /// A full-width mark that ends the line gives its blank half up, where the line is longer than `length`.
  private mutating func trimEnd(toFit length: Length) {
    guard let last = pieces.view.last, !last.glyphs.isEmpty,
      glyphs[last.endGlyph.previous].flags.contains(.hasBlankEnd),
      width > length
    else { return }
    pieces[pieces.lastIndex].setTrimmed(true, &glyphs[last.endGlyph.previous])
  }

  /// Replaces the content with `range`, and returns its width as `LineMeasurer.width` describes it.
  mutating func measure(
    _ range: Range<Int>, of line: IndexOf<HardLine>, in text: MeasuredText, from start: Length, isPart: Bool,
    isTight: Bool = false
  ) -> Length {
    removeAll()
    append(range, of: Source(text: text))
    var outerTracking: Length = .zero
    if text.shaped.lines[line].hasTracking {
      let last: IndexOf<Piece> = pieces.view.lastIndex { $0.kind == .tab } ?? .first
      outerTracking = LineContent.width(of: pieces.view(from: last))
      dropOuterTracking()
      outerTracking -= LineContent.width(of: pieces.view(from: last))
    }
    addRoom(to: line, of: text, from: start, toFit: isTight ? -.unbounded : .unbounded, isPart: isPart)
    return width + (isPart ? max(outerTracking, .zero) : .zero)
  }

  /// Widens the tab whose stop is at the trailing edge, if there is one, so that the line is `length` long.
  mutating func fill(_ length: Length) {
    if let spring { pieces[spring].width += max(length - width, .zero) }
  }

  /// Puts the pieces in the order in which they stand from left to right.
  func reorder() { pieces.writer.reorder { $0.level } }

  private static func width(of pieces: ValuesOf<Piece>) -> Length { pieces.reduce(.zero) { $0 + $1.width } }

  private mutating func removeAll() {
    pieces.removeAll()
    glyphs.removeAll()
    spring = nil
  }

  private mutating func append(_ range: Range<Int>, of source: Source) {
    guard !range.isEmpty else { return }
    let stretches: ValuesOf<Stretch> = source.text.shaped.stretches
    let first: IndexOf<Piece> = pieces.endIndex
    var index: IndexOf<Stretch> = source.text.stretch(at: range.lowerBound)
    if stretches[index].start < range.lowerBound && stretches[index].end < range.upperBound {
      appendPart(range.lowerBound..<stretches[index].end, of: index, in: source)
      index = index.next
    }
    if stretches[index].end < range.upperBound {
      index = appendStretches(from: index, endingBefore: range.upperBound, in: source)
    }
    appendPart(max(stretches[index].start, range.lowerBound)..<range.upperBound, of: index, in: source)
    let last: Piece = pieces[pieces.lastIndex]
    if !last.glyphs.isEmpty { glyphs[last.endGlyph.previous] = glyphs[last.endGlyph.previous].atCut }
    restoreBlank(.hasBlankStart, of: pieces[first].glyphs.first, in: first)
    restoreBlank(.hasBlankEnd, of: last.glyphs.last, in: pieces.lastIndex)
  }

  /// Gives a full-width mark at a cut its blank half back, since it has no neighbour there to share that with.
  private mutating func restoreBlank(
    _ side: ShapedGlyph.Flags, of glyph: IndexOf<ShapedGlyph>?, in piece: IndexOf<Piece>
  ) {
    if let glyph, glyphs[glyph].flags.contains(side) { pieces[piece].setTrimmed(false, &glyphs[glyph]) }
  }

  /// Appends the whole stretches from `first` on that end before `end`, and returns the index of the next stretch.
  @inline(never)
  private mutating func appendStretches(from first: IndexOf<Stretch>, endingBefore end: Int, in source: Source)
    -> IndexOf<Stretch>
  {
    let stretches: ValuesOf<Stretch> = source.text.shaped.stretches
    let units: PerUnit<UnitEdge> = source.text.measures.units
    let styles: BufferView<IndexOf<RunStyle>, SizedStyle> = source.text.measures.styles
    let shift: Int = stretches[first].firstGlyph.distance(to: glyphs.endIndex)
    var index: IndexOf<Stretch> = first
    while stretches[index].end < end {
      let stretch: Stretch = stretches[index]
      let setting: Setting = source.text.shaped.settings[stretch.setting]
      pieces.append(
        Piece(
          start: stretch.start, end: stretch.end, width: units[stretch.end].x - units[stretch.start].x,
          sharedStyle: styles.borrow(setting.style), firstGlyph: stretch.firstGlyph.advanced(by: shift),
          endGlyph: stretch.endGlyph.advanced(by: shift), stretch: index, insert: source.insert,
          level: setting.level &+ source.addedLevels, kind: Piece.Kind(setting.content)))
      index = index.next
    }
    glyphs.append(contentsOf: source.text.shaped.glyphs[stretches[first].firstGlyph..<stretches[index].firstGlyph])
    return index
  }

  /// Appends a part of one stretch, which a cut may have changed.
  @inline(never)
  private mutating func appendPart(_ range: Range<Int>, of index: IndexOf<Stretch>, in source: Source) {
    let setting: Setting = source.text.shaped.setting(of: index)
    let first: UnitEdge = source.text.measures.units[range.lowerBound]
    let last: UnitEdge = source.text.measures.units[range.upperBound]
    let isUnsafe: Bool = first.isUnsafeToCut || last.isUnsafeToCut
    var piece = Piece(
      start: range.lowerBound, end: range.upperBound,
      width: (isUnsafe ? last.x : source.text.endX(at: range.upperBound)) - first.x,
      sharedStyle: source.text.measures.styles.borrow(setting.style), firstGlyph: glyphs.endIndex,
      endGlyph: glyphs.endIndex,
      stretch: index, insert: source.insert, level: setting.level &+ source.addedLevels,
      kind: Piece.Kind(setting.content))
    if isUnsafe, let plan = setting.textPlan {
      reshape(
        &piece, by: plan, isTracked: source.text.styles.runStyles[setting.style].lengths.tracking != 0, in: source.text)
    } else {
      glyphs.append(contentsOf: source.text.shaped.glyphs[first.glyph..<last.glyph])
      piece.endGlyph = glyphs.endIndex
    }
    pieces.append(piece)
  }

  /// Shapes a piece again, and appends its glyphs. The text beyond the line stays as context, so that a word that is
  /// split keeps its joining.
  @inline(never)
  private mutating func reshape(
    _ piece: inout Piece, by plan: IndexOf<ShapingPlan>, isTracked: Bool, in text: MeasuredText
  ) {
    let entry: IndexOf<PlanCache.Entry> = shaper.plans.entry(of: text.plan(plan))
    _ = shaper.shape(piece.start..<piece.end, of: text.analysis, by: entry, isTracked: isTracked, into: &glyphs)
    piece.endGlyph = glyphs.endIndex
    copyBlanks(to: piece.glyphs, from: text)
    piece.width = glyphs.view[piece.glyphs].reduce(.zero) { $0 + piece.style.advance(of: $1) }
  }

  /// Gives glyphs that were shaped again what `PunctuationTrimmer` found for their characters.
  private mutating func copyBlanks(to shaped: Range<IndexOf<ShapedGlyph>>, from text: MeasuredText) {
    for index in shaped {
      guard let original = text.shaped.glyphs[text.measures.units[glyphs[index].position].glyph...].first,
        original.position == glyphs[index].position
      else { continue }
      glyphs[index].flags.formUnion(original.flags.intersection([.hasBlankStart, .hasBlankEnd]))
      glyphs[index].setTrimmed(original.flags.contains(.isTrimmed))
    }
  }

  /// Has a `LineSpacer` space the line, and expands its tabs. Punctuation at the end gives way only where the line is
  /// longer than `length`.
  @inline(never)
  private mutating func space(
    _ line: IndexOf<HardLine>, of text: MeasuredText, from start: Length, toFit length: Length, isPart: Bool
  ) {
    let spacer = LineSpacer(self, of: text, isPart: isPart)
    expandTabs(of: line, in: text, from: start)
    rubies = spacer?.rubies ?? []
    guard spacer?.mayGiveWay == true else { return }
    trimEnd(toFit: length)
    if width > length { spacer?.hangLastStop() }
  }

  /// Gives each tab the width that brings the text after it to its stop.
  private mutating func expandTabs(of line: IndexOf<HardLine>, in text: MeasuredText, from start: Length) {
    var x: Length = start
    let isFirst: Bool =
      followsShapes
      && pieces.view.first.map { $0.insert == nil && $0.start == text.start(ofParagraphWith: line) } == true
    let shift: Length = isFirst ? max(start - text.paragraph(of: line).style.firstLineIndent, .zero) : .zero
    for index in pieces.view.indices {
      defer { x += pieces[index].width }
      guard pieces[index].kind == .tab else { continue }
      let stop: ResolvedTabStop = text.tabStop(
        after: x, in: line, movingListBy: shift,
        column: pieces[index].insert == nil ? text.column(of: pieces[index].stretch) : nil)
      guard stop.position != .unbounded else {
        pieces[index].width = pieces[index].style.size / 2
        spring = spring ?? index
        continue
      }
      let following: Length = LineContent.width(of: pieces.view(from: index.next).prefix { $0.kind != .tab })
      let before: Length = stop.kind == .right ? following : stop.kind == .center ? following / 2 : .zero
      pieces[index].width = max(stop.position - x - before, .zero)
    }
  }

  /// Puts room on both sides of the part of each pill that is on the line.
  @inline(never)
  private mutating func padPills(of text: MeasuredText) {
    func pill(of piece: Piece) -> Int32 {
      piece.insert == nil ? text.styles.runStyles[text.shaped.setting(of: piece.stretch).style].pill : 0
    }
    var rest: ArraySlice<Piece> = pieces.array[...]
    pieces.removeAll()
    while let first = rest.first {
      let own: ArraySlice<Piece> = rest.prefix { pill(of: $0) == pill(of: first) }
      rest = rest.dropFirst(own.count)
      var room: Piece? = pill(of: first) == 0 ? nil : own.filter { $0.kind != .invisible }.min { $0.level < $1.level }
      if let piece = room {
        room?.width = Length(points: text.effects(of: text.span(at: piece.start))?.highlight?.padding ?? 0)
        room?.endGlyph = piece.firstGlyph
        room?.kind = .room
      }
      if let room { pieces.append(room) }
      for piece in own { pieces.append(piece) }
      if let room { pieces.append(room) }
    }
  }

  /// Tracking stands to the right of each cluster. This takes it from the rightmost of the line, and of the text
  /// between tabs, where it would push aligned text aside.
  private mutating func dropOuterTracking() {
    guard pieces.view.contains(where: { $0.style.lengths.tracking != .zero }) else { return }
    for column in pieces.view.split(whereSeparator: { $0.kind == .tab }) {
      guard let index = LineContent.rightmostPiece(among: column) else { continue }
      let piece: Piece = pieces[index]
      let glyph: IndexOf<ShapedGlyph> = piece.level.isRightToLeft ? piece.firstGlyph : piece.endGlyph.previous
      if glyphs[glyph].flags.remove(.isTracked) != nil { pieces[index].width -= piece.style.lengths.tracking }
    }
  }

  /// The piece with glyphs that rule L2 of the bidi algorithm puts furthest right.
  private static func rightmostPiece(among pieces: ValuesOf<Piece>) -> IndexOf<Piece>? {
    var candidates: [IndexOf<Piece>] = pieces.indices.filter { !pieces[$0].glyphs.isEmpty }
    while let lowest = candidates.lazy.map({ pieces[$0].level }).min() {
      if !lowest.isRightToLeft { candidates.reverse() }
      if pieces[candidates[0]].level == lowest { return candidates[0] }
      candidates = candidates.prefix { pieces[$0].level > lowest }.sorted()
    }
    return nil
  }
}

extension LineContent.Piece.Kind {
  fileprivate init(_ content: Setting.Content) {
    switch content {
    case .text: self = .text
    case .icon, .picture: self = .object
    case .tab: self = .tab
    case .invisible, .gap: self = .invisible
    }
  }
}
