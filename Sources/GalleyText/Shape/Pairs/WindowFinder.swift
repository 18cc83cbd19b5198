/// A part of a stretch that HarfBuzz, given that part alone, shapes as it would in the whole stretch.
struct Window: BitwiseCopyable {
  /// The units whose glyphs a rule may change.
  var changedStart, changedEnd: Int
  /// The units that HarfBuzz is given: those that may change, and all that a rule looks at around them. Where the
  /// stretch goes on, that is at least one more unit on each side, for kerning.
  var start, end: Int

  var changed: Range<Int> { changedStart..<changedEnd }
}

/// Finds the windows of a stretch that HarfBuzz must shape, around the places where `PairTable` found that a rule
/// matches.
///
/// A rule changes glyphs, and the new ones may set off more rules. So a window starts as one unit, and grows until no
/// rule, with any glyph that could come to stand in it, can change a glyph outside it or look past its ends.
/// `ZoneCache` says which glyphs those are. Windows of which one looks at what the other changes are joined.
///
/// Each step assumes that whatever could happen does, so a window may be larger than it need be, but never too small.
/// Where no bound can be found, HarfBuzz shapes the whole stretch.
final class WindowFinder {
  /// The most units that one window may change. Past that, HarfBuzz shapes the whole stretch.
  private static var longestChange: Int { 16 }

  private let applied: ShapingPlan.Lookups
  private let lookups: FaceLookups
  /// The rules of the lookups that the plan applies directly. Only those can start at a glyph outside a zone.
  private let index: RuleIndex
  /// The cache of zones, which is made on first use. It is then `.some(nil)` if a nested lookup cannot be read.
  private var zones: ZoneCache??
  private var found = BufferOf<Window>()
  /// The queue of rules that `follow` has yet to try against the next glyph.
  private var open = BufferOf<Door>()

  /// Creates a finder for a plan that applies the lookups `applied`. `index` must hold the rules of those lookups.
  init(applied: ShapingPlan.Lookups, index: RuleIndex) {
    self.applied = applied
    self.index = index
    lookups = index.lookups
  }

  var byteCount: Int { found.byteCount + (zones??.byteCount ?? 0) }
  /// The windows that `findWindows` last found, in order. No window looks at what another changes.
  var windows: ValuesOf<Window> { found.view }

  /// Finds the `windows` around `matches`, which are the positions, in order, at which a matching rule starts. Returns
  /// false if HarfBuzz should shape the whole stretch instead.
  func findWindows(around matches: BufferView<Int, Int>, in text: NominalGlyphs) -> Bool {
    // With a match in every word, one call is quicker than many.
    guard matches.count <= 4 + text.positions.count / 8 else { return false }
    if zones == nil { zones = .some(lookups.subtables(reachedFrom: applied).map { ZoneCache($0, of: lookups) }) }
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

  /// Takes one step of growth: returns a window of all that the rules which touch the units `changed` may change or
  /// look at. `zone` is the zone of those units.
  private func reach(of changed: Range<Int>, zone: Zone, zones: ZoneCache, in text: NominalGlyphs) -> Window {
    let own: ValuesOf<GlyphID> = zones.glyphs(of: zone)
    let before: GlyphID? = text[changed.lowerBound - 1]
    let after: GlyphID? = text[changed.upperBound]
    var window = Window(
      changedStart: changed.lowerBound, changedEnd: changed.upperBound,
      start: changed.lowerBound - (before == nil ? 0 : 1),
      end: changed.upperBound + (after == nil ? 0 : 1))
    if let before, own.contains(before) { window.changedStart -= 1 }
    if let after, own.contains(after) { window.changedEnd += 1 }
    follow(zones.doors(of: zone, forward: true), step: 1, at: changed.upperBound, of: text, widening: &window)
    follow(zones.doors(of: zone, forward: false), step: -1, at: changed.lowerBound - 1, of: text, widening: &window)
    // A rule that starts outside and looks in makes its own glyph a part of the zone.
    for distance in stride(
      from: 1, through: min(index.longest.after, changed.lowerBound - text.positions.lowerBound), by: 1)
    where looks(from: changed.lowerBound - distance, over: distance, step: 1, at: own, in: text) {
      window.changedStart = changed.lowerBound - distance
    }
    for distance in stride(
      from: 1, through: min(index.longest.before, text.positions.upperBound - changed.upperBound), by: 1)
    where looks(from: changed.upperBound - 1 + distance, over: distance, step: -1, at: own, in: text) {
      window.changedEnd = max(window.changedEnd, changed.upperBound + distance)
    }
    return window
  }

  /// Follows the rules that leave a zone by `doors`, all together and a glyph at a time from position `first`, and
  /// widens `window` by what they look at and may change. `step` is 1 forwards and -1 backwards.
  ///
  /// A glyph that fails a rule counts as looked at too, since another window may change it.
  @inline(never)
  private func follow(
    _ doors: ValuesOf<Door>, step: Int, at first: Int, of text: NominalGlyphs, widening window: inout Window
  ) {
    open.removeAll()
    open.append(contentsOf: doors)
    var position: Int = first
    var next: IndexOf<Door> = .first
    while next < open.endIndex, let glyph = text[position] {
      window.start = min(window.start, position)
      window.end = max(window.end, position &+ 1)
      let probe: GlyphSetBits.Probe = lookups.trees.sets.probe(glyph)
      let end: IndexOf<Door> = open.endIndex
      while next < end {
        let door: Door = open[next]
        next = next.next
        lookups.trees.forEachChild(of: door.node, taking: probe) { child in
          if let input = lookups.trees.nodes[child].inputCount {
            window.changedEnd = max(window.changedEnd, position &- Int(door.depth) &+ Int(input))
          }
          if !lookups.trees.nodes[child].isLeaf { open.append(Door(node: child, depth: door.depth &+ 1)) }
        }
      }
      position &+= step
    }
  }

  /// Whether a rule that starts at `position`, outside a zone, may look into it: the rule accepts the text on the way,
  /// and then one of the zone's glyphs `own`, `distance` units off in the direction of `step`.
  private func looks(
    from position: Int, over distance: Int, step: Int, at own: ValuesOf<GlyphID>, in text: NominalGlyphs
  )
    -> Bool
  {
    guard let tree = index.summary(of: text[position] ?? 0).tree, (step > 0 ? tree.after : tree.before) >= distance
    else { return false }
    func reaches(_ node: IndexOf<RuleTrees.Node>, at position: Int, distance: Int) -> Bool {
      guard distance > 1 else {
        return lookups.trees.hasChild(of: node, taking: lookups.trees.sets.probe(anyOf: own)) { _ in true }
      }
      return lookups.trees.hasChild(of: node, taking: lookups.trees.sets.probe(text[position] ?? 0)) {
        reaches($0, at: position + step, distance: distance - 1)
      }
    }
    return reaches(step > 0 ? tree.following : tree.backtrack, at: position + step, distance: distance)
  }
}
