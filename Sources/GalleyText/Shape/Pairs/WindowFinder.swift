/// A part of a stretch that HarfBuzz shapes on its own as it would in the whole stretch.
struct Window: BitwiseCopyable {
  /// The units whose glyphs a rule may change.
  var changedStart, changedEnd: Int
  /// Those, and all that such a rule looks at. Kerning looks at one more on each side.
  var start, end: Int

  var changed: Range<Int> { changedStart..<changedEnd }
}

/// Finds how far the rules that match in a stretch can reach.
///
/// A rule changes glyphs, and the new ones may set off more rules. So a window grows until no rule, with any glyph
/// that could come to stand in it, can change a glyph outside it or look past its ends.
struct WindowFinder: ~Copyable {
  private static var longestChange: Int { 16 }
  private static var longestRule: Int { 256 }

  private let lookups: ShapingPlan.Lookups
  private let font: FontInstance
  /// Of the lookups that the plan itself applies.
  private let index: RuleIndex
  /// Made on first use, and then nil where the font cannot be followed.
  private var zones: ZoneCache??
  private var found = RowBuffer<Window>()

  init(lookups: ShapingPlan.Lookups, of font: FontInstance, index: RuleIndex) {
    self.lookups = lookups
    self.font = font
    self.index = index
  }

  var byteCount: Int { found.byteCount + (zones??.byteCount ?? 0) }
  /// In order. No window looks at what another changes.
  var windows: Rows<Window> { found.view }

  /// `matches` are the positions, in order, at which a rule starts. Returns false where HarfBuzz should have it all.
  mutating func findWindows(around matches: BufferView<Int, Int>, in text: NominalGlyphs) -> Bool {
    // With a match in every word, one call is quicker than many.
    guard matches.count <= 4 + text.positions.count / 8 else { return false }
    guard max(index.longest.before, index.longest.after) <= WindowFinder.longestRule else { return false }
    if zones == nil { zones = .some(ZoneCache(lookups: lookups, of: font)) }
    guard let zones = zones ?? nil else { return false }
    found.removeAll()
    for match in matches where match >= found.view.last?.changedEnd ?? 0 {
      var changed: Range<Int> = match..<match + 1
      while true {
        guard changed.count <= WindowFinder.longestChange, let zone = zones.zone(of: changed, in: text) else {
          return false
        }
        let window: Window = reach(of: changed, zone: zone, zones: zones, in: text)
        if window.changed != changed {
          changed = window.changed
        } else if let last = found.view.last, last.end > window.changedStart || window.start < last.changedEnd {
          changed = min(last.changedStart, window.changedStart)..<max(last.changedEnd, window.changedEnd)
          found.remove(from: found.lastIndex)
        } else {
          found.append(window)
          break
        }
      }
    }
    return true
  }

  /// One step of growth: what the rules that touch `changed` may change and look at.
  private func reach(of changed: Range<Int>, zone: Zone, zones: ZoneCache, in text: NominalGlyphs) -> Window {
    let own: Rows<GlyphID> = zones.glyphs(of: zone)
    let before: GlyphID? = text[changed.lowerBound - 1]
    let after: GlyphID? = text[changed.upperBound]
    var window = Window(
      changedStart: changed.lowerBound, changedEnd: changed.upperBound,
      start: changed.lowerBound - (before == nil ? 0 : 1),
      end: changed.upperBound + (after == nil ? 0 : 1))
    if let before, own.contains(before) { window.changedStart -= 1 }
    if let after, own.contains(after) { window.changedEnd += 1 }
    for door in zones.doors(of: zone) {
      guard let first = door.isForward ? after : before else { continue }
      zones.forEachExit(at: door, to: first) {
        WindowFinder.follow($0, from: $1, isForward: door.isForward, outOf: changed, in: text, widening: &window)
      }
    }
    // A rule that starts outside and looks in makes its own glyph a part of the zone.
    for distance in stride(
      from: 1, through: min(index.longest.after, changed.lowerBound - text.positions.lowerBound), by: 1)
    where looksForward(from: changed.lowerBound - distance, over: distance, at: own, in: text) {
      window.changedStart = changed.lowerBound - distance
    }
    for distance in stride(
      from: 1, through: min(index.longest.before, text.positions.upperBound - changed.upperBound), by: 1)
    where looksBack(from: changed.upperBound - 1 + distance, over: distance, at: own, in: text) {
      window.changedEnd = max(window.changedEnd, changed.upperBound + distance)
    }
    return window
  }

  /// A glyph that fails the rule counts as looked at too, since another window may change it.
  private static func follow(
    _ rule: SequenceRule, from first: Int, isForward: Bool, outOf changed: Range<Int>, in text: NominalGlyphs,
    widening window: inout Window
  ) {
    for index in first + 1..<(isForward ? rule.followingCount : rule.backtrack.count) {
      let position: Int =
        isForward ? changed.upperBound + index - first : changed.lowerBound - 1 - index + first
      guard let glyph = text[position] else { return }
      window.start = min(window.start, position)
      window.end = max(window.end, position + 1)
      guard (isForward ? rule.following(index) : rule.backtrack.set(at: index)).contains(glyph) else { return }
    }
    if isForward { window.changedEnd = max(window.changedEnd, changed.upperBound + rule.input.count - first) }
  }

  private func looksForward(from position: Int, over distance: Int, at own: Rows<GlyphID>, in text: NominalGlyphs)
    -> Bool
  {
    let summary: RuleIndex.Summary = index.summary(of: text[position] ?? 0)
    guard summary.after >= distance else { return false }
    return index.entries.view[summary.entries].contains { entry in
      let mayMatch: Bool =
        distance == 1
        ? own.contains(where: entry.secondGlyphs.contains) : entry.secondGlyphs.contains(text[position + 1] ?? 0)
      return mayMatch
        && entry.rules.contains { rule in
          rule.followingCount >= distance
            && (0..<distance - 1).allSatisfy { rule.acceptsFollowing(text[position + 1 + $0] ?? 0, at: $0) }
            && own.contains { rule.acceptsFollowing($0, at: distance - 1) }
        }
    }
  }

  private func looksBack(from position: Int, over distance: Int, at own: Rows<GlyphID>, in text: NominalGlyphs) -> Bool
  {
    let summary: RuleIndex.Summary = index.summary(of: text[position] ?? 0)
    guard summary.before >= distance else { return false }
    return index.entries.view[summary.entries].contains { entry in
      entry.subtable.kind != .ligatureSubstitution
        && entry.rules.contains { rule in
          rule.backtrack.count >= distance
            && (0..<distance - 1).allSatisfy { rule.backtrack.accepts(text[position - 1 - $0] ?? 0, at: $0) }
            && own.contains { rule.backtrack.accepts($0, at: distance - 1) }
        }
    }
  }
}
