extension TextPreparer {
  /// Shapes the pending stretches of the hard line `line`, and appends them with their glyphs.
  mutating func shapePending(in line: Range<Int>) throws {
    let shapers: [Shaper] = context.shapers
    for stretch in pending { try add(stretch, shapers: shapers, in: line) }
  }

  @inline(__always)
  private mutating func add(_ pending: PendingStretch, shapers: [Shaper], in line: Range<Int>) throws {
    var stretch = Stretch(
      start: pending.start, end: pending.end, style: pending.style, level: pending.level, kind: pending.kind)
    guard stretch.end > stretch.start else { return stretches.append(stretch) }
    let style: RunStyle = styles[Int(stretch.style)]
    var (ascent, descent): (Fixed, Fixed) = (style.metrics.ascent, style.metrics.descent)
    var picture: (ascent: Fixed, descent: Fixed) = (0, 0)
    let firstGlyph: Int = glyphs.count

    switch stretch.kind {
    case .text:
      let shaper: Shaper = shapers[Int(pending.shaper)]
      stretch.plan = shaper.planIndex(in: &plans, text: context.textNumber)
      (ascent, descent) = (max(ascent, shaper.ascent), max(descent, shaper.descent))
      shape(stretch.start..<stretch.end, with: shaper, style: style, in: line)
      if pending.isUnspaced {
        for position in stretch.start..<stretch.end where !characters[position].has(.number) {
          units[position].flags.insert(.isUnspaced)
        }
      }
    case .icon, .picture:
      let span: Int = spans.indices.partitionPoint { spans[$0].end > stretch.start }
      var glyph = ShapedGlyph(advance: style.tracking, cluster: Int32(stretch.start), id: 0, isTracked: true)
      switch source.spans[span].attributes.object {
      case .icon(let name):
        let (plan, id): (ShapingPlan, UInt16) = try context.icon(named: name)
        if plans.last !== plan { plans.append(plan) }
        stretch.plan = Int32(plans.count - 1)
        glyph.id = id
        glyph.advance += plan.font.advance(of: UInt32(id)).scaled(to: style.size)
        // An icon is one em tall from its baseline. Its middle goes level with that of the capitals.
        glyph.dy = Int32(clamping: (style.metrics.capHeight.scaled(to: style.size) - style.size) / 2)
      case .picture(let own):
        let size: Size = try own.checkedSize()
        let height: Fixed = (size.height * fontScale).fixed
        picture.descent = own.alignment == .center ? (height - style.metrics.capHeight.scaled(to: style.size)) / 2 : 0
        picture.ascent = height - picture.descent
        glyph.advance += (size.width * fontScale).fixed
        glyph.dy = Int32(clamping: -picture.descent)
      case nil: break
      }
      glyphs.append(glyph)
      place(glyphs: firstGlyph, in: stretch.start..<stretch.end)
    case .tab, .invisible:
      for position in stretch.start + 1...stretch.end {
        (units[position].x, units[position].glyph) = (pen, Int32(firstGlyph))
      }
    }

    // An offset adds room on its own side and frees none on the other, so the baseline stays where it was.
    stretch.ascent = max(ascent.scaled(to: style.size), picture.ascent) + max(style.baselineOffset, 0)
    stretch.descent = max(descent.scaled(to: style.size), picture.descent) - min(style.baselineOffset, 0)
    stretch.leastLineHeight = style.leastLineHeight
    stretches.append(stretch)
  }

  private mutating func shape(_ range: Range<Int>, with shaper: Shaper, style: RunStyle, in line: Range<Int>) {
    if let pairs = shaper.pairs, shapeByPairs(range, with: pairs, plan: shaper.plan, style: style) {
      fastUnitCount += range.count
      return
    }
    raw.removeAll(keepingCapacity: true)
    let firstGlyph: Int = glyphs.count
    if shaper.shape(utf16, characters: characters, range: range, context: line, into: &raw) {
      fastUnitCount += range.count
    }
    for glyph in raw where glyph.isUnsafeToCut && glyph.cluster > 0 {
      units[range.lowerBound + Int(glyph.cluster)].flags.insert(.unsafeToCut)
    }
    ShapedGlyph.append(
      raw, range: range, isRightToLeft: shaper.plan.isRightToLeft, style: style, units: units, to: &glyphs)
    place(glyphs: firstGlyph, in: range)
    if range.count > 1 && (!context.usesFastPaths || shaper.plan.isAgainstScript) {
      for position in range.dropFirst() { units[position].flags.insert(.unsafeToCut) }
    }
  }

  /// Fills in the units of `range` from the glyphs at `first` and after.
  private mutating func place(glyphs first: Int, in range: Range<Int>) {
    var index: Int = first
    var start: Int = range.lowerBound
    while start < range.upperBound {
      var advance: Fixed = 0
      while index < glyphs.count && glyphs[index].cluster <= start {
        advance += glyphs[index].advance
        index += 1
      }
      let end: Int = index < glyphs.count ? Int(glyphs[index].cluster) : range.upperBound
      for position in start + 1..<end {
        units[position].x = pen + advance * (position - start) / (end - start)
        units[position].glyph = Int32(truncatingIfNeeded: index)
        units[position].flags.insert(.unsafeToCut)
      }
      pen += advance
      (units[end].x, units[end].glyph) = (pen, Int32(truncatingIfNeeded: index))
      start = end
    }
  }

  /// Shapes and places a glyph for each unit, or changes nothing and returns false. Any cut between them is safe.
  private mutating func shapeByPairs(_ range: Range<Int>, with pairs: PairTable, plan: ShapingPlan, style: RunStyle)
    -> Bool
  {
    let (first, size, tracking): (Int, Fixed, Fixed) = (glyphs.count, style.size, style.tracking)
    let characters: [CharacterProperties] = characters
    var pen: Fixed = pen
    // Copying is far quicker than filling one by one.
    withUnsafeTemporaryAllocation(of: ShapedGlyph.self, capacity: range.count) { blanks in
      UnsafeMutableRawBufferPointer(blanks).initializeMemory(as: UInt8.self, repeating: 0)
      glyphs += UnsafeBufferPointer(blanks)
    }
    let isShaped: Bool = glyphs.withUnsafeMutableBufferPointer { glyphs in
      units.withUnsafeMutableBufferPointer { units in
        let isShaped: Bool = pairs.shape(characters, range: range, plan: plan) { position, id, nominal, kerning, dx in
          let kerned: Fixed = (nominal &+ kerning).scaled(to: size)
          let isTracked: Bool =
            tracking != 0 && !units[position].has(.joins)
            && units[position &+ (plan.isRightToLeft ? 0 : 1)].has(.startsCluster)
          let advance: Fixed = kerned &+ (isTracked ? tracking : 0)
          let index: Int = first &+ position &- range.lowerBound
          glyphs[index] = ShapedGlyph(
            advance: advance, cluster: Int32(truncatingIfNeeded: position), dx: Int32(clamping: dx.scaled(to: size)),
            id: id, isTracked: isTracked)
          pen &+= advance
          (units[position &+ 1].x, units[position &+ 1].glyph) = (pen, Int32(truncatingIfNeeded: index &+ 1))
          units[position &+ 1].kerning = Int32(clamping: kerned &- nominal.scaled(to: size))
          units[position &+ 1].flags.insert(.followsPairedGlyph)
        }
        if !isShaped {
          for position in range {
            units[position + 1].kerning = 0
            units[position + 1].flags.remove(.followsPairedGlyph)
          }
        }
        return isShaped
      }
    }
    if isShaped { self.pen = pen } else { glyphs.removeLast(range.count) }
    return isShaped
  }
}

extension ShapedGlyph {
  /// Appends HarfBuzz's glyphs for `range`, at the style's size and with its tracking.
  static func append(
    _ raw: [RawGlyph], range: Range<Int>, isRightToLeft: Bool, style: RunStyle, units: [TextUnit],
    to glyphs: inout [ShapedGlyph]
  ) {
    let first: Int = glyphs.count
    for glyph in raw {
      glyphs.append(
        ShapedGlyph(
          advance: Int(glyph.advance).scaled(to: style.size),
          cluster: Int32(truncatingIfNeeded: range.lowerBound) &+ glyph.cluster,
          dx: Int32(clamping: Int(glyph.dx).scaled(to: style.size)),
          dy: Int32(clamping: Int(glyph.dy).scaled(to: style.size)), id: glyph.id, allowsKashida: glyph.allowsKashida))
    }
    guard style.tracking != 0 else { return }
    for (index, glyph) in raw.enumerated() where glyph.endsCluster {
      // HarfBuzz may split a grapheme cluster, as after a half form, and tracking must not.
      let start: Int = range.lowerBound + Int(glyph.cluster)
      let end: Int = index + 1 < raw.count ? range.lowerBound + Int(raw[index + 1].cluster) : range.upperBound
      guard !units[start].has(.joins), units[isRightToLeft ? start : end].has(.startsCluster) else { continue }
      glyphs[first + index].advance += style.tracking
      glyphs[first + index].isTracked = true
    }
  }
}
