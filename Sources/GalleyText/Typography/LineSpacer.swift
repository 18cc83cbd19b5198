/// Moves the glyphs of a gathered line for flush and hanging punctuation, for long ruby, and for gaps between scripts.
struct LineSpacer {
  /// Where a ruby goes, from the left end of its base.
  struct RubyRoom {
    var ruby: Int
    var start, length: Length
  }

  private static let stops: Set<UInt16> = Set(",.،۔、。，．﹐﹑﹒｡､".utf16)

  private let line: LineClusters
  private let typography: Typography
  /// Whether the punctuation at its end may make room.
  private(set) var mayGiveWay: Bool = false
  private(set) var rubies: [RubyRoom] = []

  /// Spaces a gathered line, in all but what depends on the line's room. Returns nil for a text without typography.
  @inline(never)
  init?(_ content: borrowing LineContent, of text: MeasuredText, isPart: Bool) {
    guard let typography = text.typography else { return nil }
    self.typography = typography
    line = LineClusters(content, of: text)
    if !isPart {
      trimFlush(.hasBlankStart, of: 0)
      trimFlush(.hasBlankEnd, of: line.all.count - 1)
    }
    if !typography.rubies.isEmpty { makeRoomForRubies() }
    // The base of a ruby is never trimmed or hung, so that it stays under its ruby.
    mayGiveWay = !isPart && ruby(of: line.all.count - 1) == nil
    if typography.hasScriptGaps { addScriptGaps() }
  }

  /// Lets a comma or a full stop at the end take no room, where its run asks for that.
  func hangLastStop() {
    let last: Int = line.all.count - 1
    guard let position = line.position(of: last), rules(at: position).hangsPunctuation,
      LineSpacer.stops.contains(line.text.analysis.utf16[position])
    else { return }
    line.pad(last, after: -line.advance(of: last))
  }

  private func rules(at position: Int) -> Typography.SpanRules { typography.spans[line.text.span(at: position).offset] }

  private func trimFlush(_ side: ShapedGlyph.Flags, of index: Int) {
    guard let position = line.position(of: index), rules(at: position).isFlush,
      line.firstGlyph(of: index).flags.contains(side)
    else { return }
    line.trim(index)
  }

  private func ruby(of index: Int) -> Int? { line.position(of: index).flatMap(typography.ruby) }

  private mutating func makeRoomForRubies() {
    var start: Int = 0
    while start < line.all.count {
      let own: Int? = ruby(of: start)
      let end: Int = own == nil ? start + 1 : (start..<line.all.count).first { ruby(of: $0) != own } ?? line.all.count
      // Of a base that had to be split, the first part has the ruby.
      if let own, line.piece(of: start).start <= typography.rubies[own].base.lowerBound {
        rubies.append(makeRoom(for: own, over: start..<end))
      }
      start = end
    }
  }

  private func makeRoom(for index: Int, over base: Range<Int>) -> RubyRoom {
    let ruby: Typography.RubyGroup = typography.rubies[index]
    let width: Length = base.reduce(.zero) { $0 + line.advance(of: $1) }
    let excess: Length = ruby.note.width - width
    guard excess > .zero, line.piece(of: base.upperBound - 1).end >= ruby.base.upperBound else {
      return RubyRoom(ruby: index, start: .zero, length: max(width, ruby.note.width))
    }
    let hasOneLevel: Bool = base.allSatisfy { line.piece(of: $0).level == line.piece(of: base.lowerBound).level }
    let most: Length = hasOneLevel ? excess / 2 : .zero
    let before: Length = min(overhang(of: ruby, on: base.lowerBound - 1, step: -1), most)
    let after: Length = min(overhang(of: ruby, on: base.upperBound, step: 1), most)
    line.spread(base, by: excess - before - after)
    return RubyRoom(
      ruby: index, start: -(line.piece(of: base.lowerBound).level.isRightToLeft ? after : before),
      length: ruby.note.width)
  }

  /// As in JLReq, ruby may reach by one of its letters over kana and punctuation, which it cannot be taken to belong
  /// to.
  private func overhang(of ruby: Typography.RubyGroup, on index: Int, step: Int) -> Length {
    guard ruby.overhangs, let position = line.position(of: index), let scalar = line.scalar(of: index),
      line.piece(of: index).kind == .text, line.piece(of: index).level == line.piece(of: index - step).level,
      scalar.isKana || scalar == " " || scalar.isPunctuation, self.ruby(of: index) == nil,
      rules(at: position).mark?.side != ruby.note.side,
      line.text.underlineReach(in: position..<position + 1).reach(on: ruby.note.side) == .zero
    else { return .zero }
    // Two rubies that met over one kana would read as one.
    return max(min(ruby.note.size, line.advance(of: index) / (self.ruby(of: index + step) == nil ? 2 : 4)), .zero)
  }

  private func addScriptGaps() {
    /// Returns true for Han and kana, and false for other letters and digits that are neither wide nor upright. Returns
    /// nil for anything else, which gets no gap.
    func isIdeograph(_ index: Int) -> Bool? {
      guard let scalar = line.scalar(of: index), line.piece(of: index).kind == .text else { return nil }
      if scalar.isHanOrKana { return true }
      let isLetter: Bool = scalar.properties.isAlphabetic || scalar.properties.numericType == .decimal
      let isWide: Bool =
        scalar.isEastAsian || (0xFF00...0xFFEF).contains(scalar.value) || (0x1100...0x11FF).contains(scalar.value)
      return isLetter && !isWide && line.text.orientation(of: line.piece(of: index).stretch) != .upright ? false : nil
    }
    let kinds: [Bool?] = line.all.indices.map(isIdeograph)
    for index in kinds.indices.dropFirst() {
      guard let own = kinds[index], kinds[index - 1] == !own else { continue }
      let ideograph: Int = own ? index : index - 1
      guard let position = line.position(of: ideograph) else { continue }
      let gap: Length = Ems(rules(at: position).scriptGap).at(
        line.piece(of: ideograph).style.size)
      let isLeftToRight: Bool = !line.piece(of: index - 1).level.isRightToLeft
      if own && !isLeftToRight { line.pad(index, before: gap) } else { line.pad(index - 1, after: gap) }
    }
  }
}

extension Unicode.Scalar {
  var isPunctuation: Bool {
    switch properties.generalCategory {
    case .openPunctuation, .closePunctuation, .initialPunctuation, .finalPunctuation, .dashPunctuation,
      .connectorPunctuation, .otherPunctuation:
      true
    default: false
    }
  }
}
