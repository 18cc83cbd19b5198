/// The third stage: chooses fonts, cuts a text into stretches, and finds their glyphs.
struct Shaper: ~Copyable {
  /// What the stretches of one identity share.
  struct Setup: BitwiseCopyable {
    var identity: Item.Identity
    var entry: IndexOf<PlanCache.Entry>
    var isTracked: Bool
    /// Without its range and glyphs.
    var stretch: Stretch
  }

  /// Words and their spaces often take turns in two fonts, and so find their setups among the last few.
  private static var recentSetupCount: Int { 4 }
  private static var mostSetups: Int { 64 }

  private let fonts: FontCache
  private let stretchShaper: StretchShaper
  private let planCache: PlanCache
  private var itemizer: Itemizer
  private var icons: IconFont?
  private var glyphs = RowBuffer<ShapedGlyph>()
  private var stretches = RowBuffer<Stretch>()
  private var plans = Buffer<IndexOf<ShapingPlan>, Reference<ShapingPlan>>()
  private var pictures = RowBuffer<PictureBox>()
  private var lines = Buffer<IndexOf<HardLine>, ShapedLine>()
  private var setups = RowBuffer<Setup>()
  private var harfBuzzUnitCount: Int = 0

  init(fonts: FontCache, stretchShaper: StretchShaper, usesFastPaths: Bool) {
    self.fonts = fonts
    self.stretchShaper = stretchShaper
    planCache = stretchShaper.plans
    itemizer = Itemizer(usesFastPaths: usesFastPaths)
  }

  /// The result is valid until the next call.
  mutating func shape(_ source: AttributedText, styles: ResolvedStyles, analysis: Analysis)
    throws -> ShapedText
  {
    glyphs.removeAll(expecting: analysis.count)
    stretches.removeAll()
    plans.removeAll()
    pictures.removeAll()
    lines.removeAll()
    setups.removeAll()
    harfBuzzUnitCount = 0
    itemizer.beginText()
    for paragraph in analysis.paragraphs {
      itemizer.begin(paragraph, of: analysis)
      for line in analysis.hardLines[paragraph.hardLines] {
        let first: IndexOf<Stretch> = stretches.endIndex
        let items: Rows<Item> = itemizer.items(of: line, in: analysis, styles: styles, source: source)
        let hasTracking: Bool = try add(items, source: source, styles: styles, analysis: analysis)
        lines.append(ShapedLine(firstStretch: min(first, stretches.lastIndex), hasTracking: hasTracking))
      }
    }
    let shaped = ShapedText(
      glyphs: glyphs.view, stretches: stretches.view, plans: plans.view, pictures: pictures.view, lines: lines.view,
      harfBuzzUnitCount: harfBuzzUnitCount)
    shaped.checkInvariants(for: analysis)
    return shaped
  }

  /// Returns whether any of them has tracking.
  @inline(never)
  private mutating func add(_ items: Rows<Item>, source: AttributedText, styles: ResolvedStyles, analysis: Analysis)
    throws -> Bool
  {
    var hasTracking: Bool = false
    let added: BufferWriter<IndexOf<Stretch>, Stretch> = stretches.extend(by: items.count)
    var index: IndexOf<Stretch> = added.view.startIndex
    for item in items {
      let setup: Borrowed<Setup> = recentSetup(for: item.identity) ?? makeSetup(for: item.identity, styles: styles)
      added[index] = setup.value.stretch
      added[index].start = item.start
      added[index].end = item.end
      added[index].firstGlyph = glyphs.endIndex
      if item.identity.isText {
        let outcome: StretchShaper.Outcome = stretchShaper.shape(
          item.range, of: analysis, by: setup.value.entry, isTracked: setup.value.isTracked, into: &glyphs)
        harfBuzzUnitCount &+= outcome.harfBuzzUnitCount
        added[index].isPaired = outcome.isPaired
      } else if item.identity.kind == .object {
        added[index].content = try addObject(at: item.start, source: source, analysis: analysis)
      }
      added[index].endGlyph = glyphs.endIndex
      hasTracking = hasTracking || setup.value.isTracked
      index = index.next
    }
    return hasTracking
  }

  @inline(__always)
  private func recentSetup(for identity: Item.Identity) -> Borrowed<Setup>? {
    let oldest = IndexOf<Setup>(offset: max(setups.count &- Shaper.recentSetupCount, 0))
    var index: IndexOf<Setup> = setups.lastIndex
    while index >= oldest {
      if setups[index].identity == identity { return setups.view.borrow(index) }
      index = index.previous
    }
    return nil
  }

  @inline(never)
  private mutating func makeSetup(for identity: Item.Identity, styles: ResolvedStyles) -> Borrowed<Setup> {
    let style: RunStyle = styles.runStyles[identity.style]
    var stretch = Stretch(
      start: 0, end: 0, firstGlyph: .first, endGlyph: .first, style: identity.style, ascent: style.metrics.ascent,
      descent: style.metrics.descent, content: identity.kind == .tab ? .tab : .invisible, level: identity.level)
    var entry: IndexOf<PlanCache.Entry> = .first
    if identity.isText {
      entry = planCache.entry(
        fonts: style.fonts, slot: identity.slot, script: identity.kind == .emoji ? .common : identity.script,
        isRightToLeft: identity.level.isRightToLeft)
      stretch.content = .text(use(entry))
      stretch.ascent = max(stretch.ascent, planCache.entries[entry].ascent)
      stretch.descent = max(stretch.descent, planCache.entries[entry].descent)
      stretch.isUnspaced = identity.script.isUnspacedScript
    }
    if setups.count == Shaper.mostSetups { setups.removeAll() }
    let index: IndexOf<Setup> = setups.append(
      Setup(identity: identity, entry: entry, isTracked: style.tracking != 0, stretch: stretch))
    return setups.view.borrow(index)
  }

  /// The place of a plan among this text's, where it is added on first use.
  @inline(__always)
  private mutating func use(_ index: IndexOf<PlanCache.Entry>) -> IndexOf<ShapingPlan> {
    let entry: PlanCache.Entry = planCache.entries[index]
    if entry.lastUse < plans.endIndex && plans[entry.lastUse] == entry.plan { return entry.lastUse }
    planCache.entries[index].lastUse = plans.endIndex
    return plans.append(entry.plan)
  }

  @inline(never)
  private mutating func addObject(at position: Int, source: AttributedText, analysis: Analysis) throws
    -> Stretch.Content
  {
    var glyph = ShapedGlyph(cluster: Int32(position), advance: .zero, id: 0, flags: [.endsCluster, .isTracked])
    switch source.attributes(ofSpan: analysis.span(at: position)).object {
    case .icon(let name):
      var font: IconFont = try icons.take() ?? IconFont(fonts: fonts)
      defer { icons = font }
      glyph.id = try font.glyph(named: name)
      glyph.advance = font.plan.font.advance(of: UInt32(glyph.id))
      glyphs.append(glyph)
      let plan = Reference(font.plan)
      return .icon(plans.view.last == plan ? plans.lastIndex : plans.append(plan))
    case .picture(let picture):
      let size: Size = try picture.checkedSize()
      glyphs.append(glyph)
      return .picture(
        pictures.append(PictureBox(width: size.width, height: size.height, isCentered: picture.alignment == .center)))
    case nil:
      return .invisible
    }
  }
}
