/// The third stage: chooses fonts, cuts a text into stretches, and finds their glyphs.
struct Shaper: ~Copyable {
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
    harfBuzzUnitCount = 0
    itemizer.beginText()
    for paragraph in analysis.paragraphs {
      itemizer.begin(paragraph, of: analysis)
      for line in analysis.hardLines[paragraph.hardLines] {
        let first: IndexOf<Stretch> = stretches.endIndex
        var hasTracking: Bool = false
        for item in itemizer.items(of: line, in: analysis, styles: styles, source: source) {
          try add(item, source: source, styles: styles, analysis: analysis)
          hasTracking = hasTracking || styles.runStyles[item.identity.style].tracking != 0
        }
        lines.append(ShapedLine(firstStretch: min(first, stretches.lastIndex), hasTracking: hasTracking))
      }
    }
    let shaped = ShapedText(
      glyphs: glyphs.view, stretches: stretches.view, plans: plans.view, pictures: pictures.view, lines: lines.view,
      harfBuzzUnitCount: harfBuzzUnitCount)
    shaped.checkInvariants(for: analysis)
    return shaped
  }

  @inline(__always)
  private mutating func add(
    _ item: Item, source: AttributedText, styles: ResolvedStyles, analysis: Analysis
  ) throws {
    let identity: Item.Identity = item.identity
    let style: RunStyle = styles.runStyles[identity.style]
    var stretch = Stretch(
      start: item.start, end: item.end, firstGlyph: glyphs.endIndex, endGlyph: glyphs.endIndex, style: identity.style,
      ascent: style.metrics.ascent, descent: style.metrics.descent, content: .invisible, level: identity.level)
    switch identity.kind {
    case .text, .emoji:
      let entry: IndexOf<PlanCache.Entry> = planCache.entry(
        chain: style.chain.object, slot: identity.slot, script: identity.kind == .emoji ? .common : identity.script,
        isRightToLeft: identity.level.isRightToLeft)
      let outcome: StretchShaper.Outcome = stretchShaper.shape(
        item.start..<item.end, of: analysis, by: entry, isTracked: style.tracking != 0, into: &glyphs)
      harfBuzzUnitCount &+= outcome.harfBuzzUnitCount
      stretch.content = .text(use(entry))
      stretch.ascent = max(stretch.ascent, planCache.entries[entry].ascent)
      stretch.descent = max(stretch.descent, planCache.entries[entry].descent)
      stretch.isUnspaced = identity.script.isUnspacedScript
      stretch.isPaired = outcome.isPaired
    case .object:
      stretch.content = try add(source.attributes(ofSpan: analysis.span(at: item.start)).object, at: item.start)
    case .tab:
      stretch.content = .tab
    case .invisible:
      break
    }
    stretch.endGlyph = glyphs.endIndex
    stretches.append(stretch)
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
  private mutating func add(_ object: InlineObject?, at position: Int) throws -> Stretch.Content {
    var glyph = ShapedGlyph(cluster: Int32(position), advance: .zero, id: 0, flags: [.endsCluster, .isTracked])
    switch object {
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
