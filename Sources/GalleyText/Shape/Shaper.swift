/// The third stage: chooses fonts, cuts a text into stretches, and finds their glyphs.
struct Shaper: ~Copyable {
  /// What the stretches of one identity share.
  struct Setup: BitwiseCopyable {
    var identity: Item.Identity
    var setting: IndexOf<Setting>
    /// The entry of the plan to shape by. It means something only for text.
    var entry: IndexOf<PlanCache.Entry>
    var needs: ShapedLine.Needs

    var isTracked: Bool { needs.contains(.tracking) }
  }

  /// How many of the last setups are searched. Words and their spaces often take turns in two fonts, and so find theirs
  /// among the last few.
  private static var recentSetupCount: Int { 4 }

  private let fonts: FontCache
  private let stretchShaper: StretchShaper
  private let planCache: PlanCache
  private var itemizer: Itemizer
  private var icons: IconFont?
  private var glyphs = BufferOf<ShapedGlyph>()
  private var stretches = BufferOf<Stretch>()
  private var settings = BufferOf<Setting>()
  private var plans = Buffer<IndexOf<ShapingPlan>, Reference<ShapingPlan>>()
  /// The plans that the last text was shaped by, which its settings index.
  private(set) var usedPlans: [ShapingPlan] = []
  private var pictures = BufferOf<PictureBox>()
  private var lines = Buffer<IndexOf<HardLine>, ShapedLine>()
  private var setups = BufferOf<Setup>()

  init(fonts: FontCache, stretchShaper: StretchShaper, usesFastPaths: Bool) {
    self.fonts = fonts
    self.stretchShaper = stretchShaper
    planCache = stretchShaper.plans
    itemizer = Itemizer(fonts: fonts, usesFastPaths: usesFastPaths)
  }

  /// Shapes a text that has been analysed. The result is valid until the next call.
  mutating func shape(_ source: AttributedText, styles: ResolvedStyles, analysis: Analysis)
    throws -> ShapedText
  {
    glyphs.removeAll(expecting: analysis.count)
    stretches.removeAll()
    settings.removeAll()
    plans.removeAll()
    pictures.removeAll()
    lines.removeAll()
    setups.removeAll()
    stretchShaper.harfBuzzUnitCount = 0
    itemizer.beginText()
    for paragraph in analysis.paragraphs {
      itemizer.begin(paragraph, of: analysis)
      for line in analysis.hardLines[paragraph.hardLines] {
        lines.append(ShapedLine())
        let items: ValuesOf<Item> = itemizer.items(of: line, in: analysis, styles: styles, source: source)
        let first: IndexOf<Stretch> = stretches.endIndex
        try add(items, of: line, source: source, styles: styles, analysis: analysis)
        guard paragraph.mayHaveWideMarks else { continue }
        lines[lines.lastIndex].sharesBlanks = PunctuationTrimmer(
          text: analysis, styles: styles, shaped: shaped, plans: plans.view
        )
        .trim(stretches.view(from: first), of: source)
      }
    }
    ownPlans()
    shaped.checkInvariants(for: analysis)
    return shaped
  }

  /// Takes ownership of the plans that the text uses. Texts that follow each other mostly use the same ones, and then
  /// they share one array.
  private mutating func ownPlans() {
    guard !plans.view.elementsEqual(usedPlans, by: { $0 == Reference($1) }) else { return }
    usedPlans = plans.view.map { $0.object }
  }

  /// The text so far.
  private var shaped: ShapedText {
    ShapedText(
      glyphs: glyphs.view, stretches: stretches.view, settings: settings.view,
      pictures: pictures.view, lines: lines.view, harfBuzzUnitCount: stretchShaper.harfBuzzUnitCount)
  }

  @inline(never)
  private mutating func add(
    _ items: ValuesOf<Item>, of line: HardLine, source: AttributedText, styles: ResolvedStyles, analysis: Analysis
  ) throws {
    guard !items.isEmpty else { return }
    let level: UInt8 = items[.first].identity.level
    var output: BufferCursor<Stretch> = stretches.extend(by: items.count).cursor
    var own: IndexOf<Setup> = setup(for: items.borrow(.first), on: line, at: level, styles: styles)
    var other: IndexOf<Setup> = own
    for item in items.borrowed {
      swap(&own, &other)
      if setups[own].identity != item.value.identity { own = setup(for: item, on: line, at: level, styles: styles) }
      let setup: Borrowed<Setup> = setups.view.borrow(own)
      let first: IndexOf<ShapedGlyph> = glyphs.endIndex
      var setting: IndexOf<Setting> = setup.value.setting
      var isOneToOne: Bool = false
      if setup.value.identity.isText {
        isOneToOne = stretchShaper.shape(
          item.value.range, of: analysis, by: setup.value.entry, isTracked: setup.value.isTracked, into: &glyphs)
      } else if setup.value.identity.kind == .object {
        setting = settings.append(settings[setting])
        settings[setting].content = try addObject(
          at: item.value.start, on: line, fontSize: styles.runStyles[settings[setting].style].size, source: source,
          analysis: analysis)
        if styles.writingMode.isVertical { standUp(settings[setting].content) }
      } else if setup.value.identity.kind == .combined {
        setting = addSquare(item.value.range, by: setup.value, analysis: analysis)
      }
      output.write(
        Stretch(
          item.value.range, firstGlyph: first, endGlyph: glyphs.endIndex, setting: setting, isOneToOne: isOneToOne))
    }
  }

  /// Finds or makes the setup of an item, and notes what it means for its line, which starts at `level`.
  @inline(never)
  private mutating func setup(for item: Borrowed<Item>, on line: HardLine, at level: UInt8, styles: ResolvedStyles)
    -> IndexOf<Setup>
  {
    let identity: Item.Identity = item.value.identity
    let oldest = IndexOf<Setup>(offset: max(setups.count &- Shaper.recentSetupCount, 0))
    var index: IndexOf<Setup> = setups.lastIndex
    while index >= oldest && setups[index].identity != identity { index = index.previous }
    if index < oldest {
      index = setups.append(
        styles.writingMode.isVertical
          ? makeVerticalSetup(for: identity, styles: styles) : makeSetup(for: identity, styles: styles))
    }
    if !setups[index].needs.isEmpty { lines[lines.lastIndex].needs.formUnion(setups[index].needs) }
    guard item.value.start < line.contentEnd else { return index }
    if !identity.isText { lines[lines.lastIndex].hasOnlyText = false }
    if identity.level != level { lines[lines.lastIndex].hasOneLevel = false }
    return index
  }

  @inline(__always)
  private mutating func makeSetup(for identity: Item.Identity, styles: ResolvedStyles) -> Setup {
    let style: RunStyle = styles.runStyles[identity.style]
    var setting = Setting(
      style: identity.style, ascent: style.metrics.ascent, descent: style.metrics.descent,
      content: identity.kind == .tab ? .tab : identity.kind == .gap ? .gap : .invisible, level: identity.level)
    var entry: IndexOf<PlanCache.Entry> = .first
    if identity.isText {
      entry = planCache.entry(
        fonts: fonts[style.fonts], rank: identity.rank, script: identity.kind == .emoji ? .common : identity.script,
        isRightToLeft: identity.level.isRightToLeft)
      setting.content = .text(use(entry))
      setting.ascent = max(setting.ascent, planCache.entries[entry].ascent)
      setting.descent = max(setting.descent, planCache.entries[entry].descent)
      setting.isUnspaced = identity.script.isUnspacedScript
    }
    var needs: ShapedLine.Needs = style.lengths.tracking != 0 ? .tracking : []
    if style.pill != 0 { needs.formUnion(.pills) }
    return Setup(identity: identity, setting: settings.append(setting), entry: entry, needs: needs)
  }

  @inline(never)
  private mutating func makeVerticalSetup(for identity: Item.Identity, styles: ResolvedStyles) -> Setup {
    var horizontal: Item.Identity = identity
    if identity.kind == .upright || identity.kind == .combined { horizontal.kind = .text }
    var setup: Setup = makeSetup(for: horizontal, styles: styles)
    var setting: Setting = settings[setup.setting]
    setup.identity = identity
    if identity.kind == .upright {
      setup.entry = planCache.entry(
        like: setup.entry, in: planCache.entries[setup.entry].plan.object.font, isUpright: true)
      setting.content = .text(use(setup.entry))
    }
    setting.orientation = identity.kind == .text ? .sideways : .upright
    let middle: Ems =
      identity.kind == .text
      ? styles.runStyles[identity.style].metrics.middle : Ems(raw: (setting.ascent - setting.descent).raw / 2)
    setting.ascent -= middle
    setting.descent += middle
    settings[setup.setting] = setting
    return setup
  }

  /// Shapes `range` into one square of vertical text, and returns its setting, which has the font at the width that it
  /// needs.
  @inline(never)
  private mutating func addSquare(_ range: Range<Int>, by setup: Setup, analysis: Analysis) -> IndexOf<Setting> {
    let first: IndexOf<ShapedGlyph> = glyphs.endIndex
    _ = stretchShaper.shape(range, of: analysis, by: setup.entry, isTracked: false, into: &glyphs)
    let plan: ShapingPlan = planCache.entries[setup.entry].plan.object
    let square = Square(glyphs.writer(from: first))
    square.arrange(at: range.lowerBound, in: plan.font, isRightToLeft: plan.isRightToLeft, isTracked: setup.isTracked)
    guard square.narrowing < 1 else { return setup.setting }
    var variant: FontVariant = plan.font.variant
    variant.narrowing = square.narrowing
    var setting: Setting = settings[setup.setting]
    setting.content = .text(use(planCache.entry(like: setup.entry, in: fonts.font(variant), isUpright: false)))
    return settings.append(setting)
  }

  /// Turns the icon or picture that was added last on the flat line, so that it stands upright once the line is turned.
  @inline(never)
  private mutating func standUp(_ object: Setting.Content) {
    if case .picture(let index) = object {
      let own: PictureBox = pictures[index]
      pictures[index] = PictureBox(width: own.height, height: own.width, isCentered: true, rise: 0)
    } else if case .icon = object {
      glyphs[glyphs.lastIndex].dx = Ems(1)
      glyphs[glyphs.lastIndex].flags.formUnion(.isOffset)
    }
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
  private mutating func addObject(
    at position: Int, on line: HardLine, fontSize: Double, source: AttributedText, analysis: Analysis
  ) throws -> Setting.Content {
    func addGlyph(_ id: GlyphID, advance: Ems) {
      glyphs.append(ShapedGlyph(cluster: Int32(position), advance: advance, id: id, flags: [.endsCluster, .isTracked]))
    }
    let span: AttributedText.Span = source.spans[analysis.span(at: position).offset]
    let attributes: TextAttributes = span.attributes
    switch attributes.object {
    case .icon(let name):
      var font: IconFont = try icons.take() ?? IconFont(fonts: fonts)
      defer { icons = font }
      let id: GlyphID = try span.origin.blaming { try font.glyph(named: name) }
      addGlyph(id, advance: font.plan.font.advance(of: UInt32(id)))
      let isMirrored: Bool = attributes.mirrors == true && analysis.paragraphs[line.paragraph].isRightToLeft
      let plan = Reference(isMirrored ? font.mirroredPlan : font.plan)
      return .icon(plans.view.last == plan ? plans.lastIndex : plans.append(plan))
    case .picture(let picture):
      let em: Double = fontSize / (attributes.relativeStyle?.size ?? 1)
      let size: Size =
        try picture.lengths?.value.size(of: picture.image.size, em: em, room: nil)
        ?? span.origin.blaming(picture.checkedSize)
      addGlyph(0, advance: .zero)
      return .picture(
        pictures.append(
          PictureBox(
            width: size.width, height: size.height, isCentered: picture.alignment == .center, rise: picture.rise)))
    case nil:
      return .invisible
    }
  }
}
