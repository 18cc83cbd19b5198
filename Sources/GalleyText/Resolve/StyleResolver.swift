/// The first stage: checks a text against the limits, and applies the traits and the theme to each of its spans.
struct StyleResolver: ~Copyable {
  private static var defaultSize: Double { 17 }

  private let fonts: FontCache
  private let usesFastPaths: Bool
  private var spans = BufferOf<ResolvedSpan>()
  private var runStyles = BufferOf<RunStyle>()
  private var effects = BufferOf<Effects>()
  private var paragraphStyles = BufferOf<ParagraphStyle>()
  private var tabStops = BufferOf<ResolvedTabStop>()
  /// The stops that were resolved last, which most runs share with the run before.
  private var lastTabs: (given: [TabStop], resolved: Range<IndexOf<ResolvedTabStop>>)?
  private var asksForTypography: Bool = false
  private var memo = StyleMemo()
  private var lastLocale: (tag: String, direction: Direction)?

  init(fonts: FontCache, usesFastPaths: Bool) {
    self.fonts = fonts
    self.usesFastPaths = usesFastPaths
  }

  /// Resolves the styles of `text`. The result is valid until the next call. `fontScale` only chooses among fonts that
  /// change with their size.
  mutating func resolve(_ text: AttributedText, traits: Traits, fontScale: Double = 1) throws
    -> ResolvedStyles
  {
    try text.checkLimits()
    let direction: Direction = try direction(of: traits)
    spans.removeAll()
    runStyles.removeAll()
    effects.removeAll()
    tabStops.removeAll()
    lastTabs = nil
    asksForTypography = false
    paragraphStyles.removeAll()
    paragraphStyles.append(ParagraphStyle(metrics: traits.metrics))
    memo.begin(traits: traits, fontScale: fontScale)

    var requests = RequestCount()
    try text.spans.withEach { span in
      if !addKnown(span, traits: traits) {
        do { try add(span, traits: traits, fontScale: fontScale) } catch { throw span.value.origin.blamed(for: error) }
      }
      if text.spans.count > Limits.fontStyles { try requests.add(runStyles[runStyles.lastIndex].fonts) }
    }
    let styles = ResolvedStyles(
      spans: spans.view, runStyles: runStyles.view, effects: effects.view, paragraphStyles: paragraphStyles.view,
      tabStops: tabStops.view, direction: direction, asksForTypography: asksForTypography)
    styles.checkInvariants()
    return styles
  }

  private mutating func direction(of traits: Traits) throws -> Direction {
    guard let locale = traits.locale else { return traits.direction ?? .automatic }
    if lastLocale?.tag != locale {
      _ = try LanguageTag(validating: locale, key: "locale")
      lastLocale = (locale, Traits(locale: locale).resolvedDirection)
    }
    return traits.direction ?? lastLocale?.direction ?? .automatic
  }

  /// Adds a span from the memo. Returns false, and adds nothing, unless the span has only a style that has been met and
  /// a plain colour.
  @inline(__always)
  private mutating func addKnown(_ source: Borrowed<AttributedText.Span>, traits: Traits) -> Bool {
    guard !source.value.attributes.hasExtras, let known = memo[StyleMemo.Key(source)],
      let color = Color.plainValue(of: source.value.attributes.color, for: traits)
    else { return false }
    spans.append(
      ResolvedSpan(
        byteEnd: source.value.end, style: index(of: known.value.style), paragraphStyle: .first, color: color,
        hasBlockPath: false, origin: source.value.origin))
    return true
  }

  /// Returns the index of the last run style if that shapes like `style`, and otherwise adds `style`.
  @inline(__always)
  private mutating func index(of style: RunStyle) -> IndexOf<RunStyle> {
    !runStyles.isEmpty && runStyles[runStyles.lastIndex].shapesAlike(style)
      ? runStyles.lastIndex : runStyles.append(style)
  }

  @inline(never)
  private mutating func add(_ source: Borrowed<AttributedText.Span>, traits: Traits, fontScale: Double) throws {
    let hasExtras: Bool = source.value.attributes.hasExtras
    if hasExtras { try StyleResolver.checkExtras(of: source) }
    var style: RunStyle = try runStyle(of: source, traits: traits, fontScale: fontScale)
    if usesFastPaths && !hasExtras && memo[StyleMemo.Key(source)] == nil { memo.insert(style, for: source) }
    let color: Color =
      source.value.attributes.color ?? (hasExtras && source.value.attributes.link != nil ? .link : .label)
    var span = ResolvedSpan(
      byteEnd: source.value.end, style: runStyles.lastIndex, paragraphStyle: .first,
      color: try color.resolved(for: traits), hasBlockPath: false, origin: source.value.origin)
    if hasExtras || Color.plainValue(of: color, for: traits) == nil {
      try addExtras(source.value.attributes, to: &span, style: &style, traits: traits)
    }
    span.style = index(of: style)
    spans.append(span)
  }

  @inline(never)
  private static func checkExtras(of span: Borrowed<AttributedText.Span>) throws {
    try span.value.attributes.extras.checkNumbers()
    try Double(span.value.attributes.palette ?? 0).checked(in: 0...(.infinity), key: "palette")
  }

  @inline(never)
  private mutating func addExtras(
    _ attributes: TextAttributes, to span: inout ResolvedSpan, style: inout RunStyle, traits: Traits
  ) throws {
    if let relative = attributes.relativeStyle { span.color = try relative.adjusted(span.color, for: traits) }
    span.effects = try Effects(attributes, color: span.color, traits: traits).map { effects.append($0) }
    if let highlight = span.effects.flatMap({ effects[$0].highlight }), highlight.takesRoom {
      let last: Int32 = runStyles.view.last?.pill ?? 0
      let goesOn: Bool = spans.view.last?.effects.flatMap { effects[$0].highlight } == highlight
      style.pill = goesOn ? last : Int32(truncatingIfNeeded: spans.count + 1)
    }
    // A fault in a paragraph key is an error even on a run that starts no paragraph.
    span.paragraphStyle = try paragraphStyle(of: attributes, fontSize: style.size, metrics: traits.metrics)
    span.hasBlockPath = attributes.blockPath != nil
    span.mayLackDictionary = attributes.relativeStyle?.hasOwnLanguage == true
    if attributes.extras.asksForTypography { asksForTypography = true }
  }

  private mutating func paragraphStyle(of attributes: TextAttributes, fontSize: Double, metrics: TextMetrics) throws
    -> IndexOf<
      ParagraphStyle
    >
  {
    var style = try ParagraphStyle(attributes, fontSize: fontSize, metrics: metrics)
    if let relative = attributes.relativeStyle, attributes.spacingBefore == nil {
      style.spacingBefore = Length(points: relative.spacingBefore.points(em: fontSize / relative.size))
    }
    if let tabs = attributes.tabs {
      if lastTabs?.given != tabs { lastTabs = (tabs, try add(tabs)) }
      style.firstTabStop = lastTabs?.resolved.lowerBound ?? .first
      style.endTabStop = lastTabs?.resolved.upperBound ?? .first
    }
    return paragraphStyles[paragraphStyles.lastIndex] == style
      ? paragraphStyles.lastIndex : paragraphStyles.append(style)
  }

  private mutating func add(_ tabs: [TabStop]) throws -> Range<IndexOf<ResolvedTabStop>> {
    let first: IndexOf<ResolvedTabStop> = tabStops.endIndex
    for tab in tabs {
      let position = Length(points: try tab.position.checked(in: Limits.length, key: "tabs"))
      tabStops.append(ResolvedTabStop(position: tab.isAtTrailingEdge ? .unbounded : position, kind: tab.kind))
    }
    tabStops.writer(from: first).sort { $0.position < $1.position }
    return first..<tabStops.endIndex
  }

  private func runStyle(of span: Borrowed<AttributedText.Span>, traits: Traits, fontScale: Double) throws -> RunStyle {
    let ownSize: Double? = span.value.attributes.size
    var request = FontRequest(
      name: span.value.attributes.font ?? traits.theme.family, weight: span.value.attributes.weight?.value,
      isItalic: span.value.attributes.isItalic, language: span.value.attributes.language ?? traits.locale)
    var size: Double = try ownSize?.checked(in: Limits.fontSize, key: "size") ?? StyleResolver.defaultSize
    var leading: Double = 0
    if let style = span.value.attributes.textStyle {
      let metrics: TextStyle.Metrics = traits.theme.metrics(of: style, at: traits.contentSize)
      let base: TextStyle.Metrics = traits.theme.metrics(of: style)
      try base.size.checked(in: Limits.fontSize, key: "theme.textStyles.\(style).size")
      let proportion: Double = (ownSize ?? base.size) / base.size
      size = metrics.size * proportion
      leading = try (metrics.leading * proportion).checked(in: Limits.extent, key: "theme.textStyles.\(style).leading")
      request.name = span.value.attributes.font ?? metrics.family ?? request.name
      if metrics.weight != .regular { request.weight = request.weight ?? metrics.weight.value }
    }
    try request.weight?.checked(in: Limits.weight, key: "weight")
    var (rise, tracking): (Double, Double) = (0, 0)
    if span.value.attributes.hasExtras, let relative = span.value.attributes.relativeStyle {
      (rise, tracking) = (relative.rise * size, relative.tracking * size)
      size = try (size * relative.size).checked(in: Limits.drawnFontSize, key: "size")
      leading *= relative.size
      request.name = relative.wishedFonts.first(where: fonts.hasFamily) ?? request.name
    }
    request.name = traits.theme.family(for: request.name)
    if fonts.followsSize { request.size = size * fontScale }

    var lengths: RunLengths<Double> = .zero
    if span.value.attributes.hasExtras || traits.theme.hasLanguages || traits.metrics == .iOS {
      let attributes: TextAttributes = span.value.attributes
      let fit: SystemFontFit? =
        traits.metrics == .iOS && attributes.font == nil
        ? SystemFontFit(size: size * fontScale, weight: request.weight ?? 400) : nil
      request.details = try StyleResolver.details(of: attributes, theme: traits.theme, systemFit: fit)
      lengths = RunLengths(attributes)
      lengths.baselineOffset += rise
      lengths.tracking += tracking
      if let percent = attributes.lineHeightPercent, attributes.lineHeight == nil { leading = size * percent / 100 }
    }
    let own: Reference<RunFonts> = try fonts.fonts(for: request)
    return RunStyle(
      fonts: own.withObject { $0.id }, size: size, lengths: lengths, leastLineHeight: leading,
      metrics: own.withObject { $0.metrics }, lineRules: own.withObject { $0.lineRules })
  }

  @inline(never)
  private static func details(of attributes: TextAttributes, theme: Theme, systemFit: SystemFontFit?) throws
    -> FontRequest.Details?
  {
    FontRequest.Details(
      features: try settings(attributes.features?.mapValues(Double.init), in: Limits.feature, key: "features"),
      variations: try settings(attributes.variations, in: Limits.length, key: "variations"),
      alternatives: try alternatives(of: attributes, theme: theme), systemFit: systemFit)
  }

  private static func alternatives(of attributes: TextAttributes, theme: Theme) throws -> FontRequest.Alternatives? {
    guard attributes.fallbackFonts != nil || theme.hasLanguages else { return nil }
    let fallbacks: [String] = attributes.fallbackFonts ?? []
    guard fallbacks.count < Limits.listedFonts else {
      throw GalleyError(.limitExceeded, key: "font", "over the limit of \(Limits.listedFonts) fonts in a list")
    }
    return FontRequest.Alternatives(
      fallbacks: fallbacks.map(theme.family),
      familiesByLanguage: theme.familiesByLanguage, isNamedByRun: attributes.font != nil)
  }

  private static func settings(_ values: [String: Double]?, in range: ClosedRange<Double>, key: String) throws
    -> [FontSetting]
  {
    try values?.sorted { $0.key < $1.key }.map { tag, value in
      FontSetting(tag: try Tag(tag: tag, key: key), value: try value.checked(in: range, key: "\(key).\(tag)"))
    } ?? []
  }
}

/// Refuses a text with too many different requests for fonts, each of which costs time and memory.
private struct RequestCount {
  private var seen: Set<UInt32> = []

  mutating func add(_ fonts: RunFonts.ID) throws {
    guard seen.insert(fonts.index).inserted, seen.count > Limits.fontStyles else { return }
    throw GalleyError(
      .limitExceeded, key: "runs",
      "over the limit of \(Limits.fontStyles) different settings of font, weight, features, variations and language")
  }
}

extension AttributedText {
  fileprivate func checkLimits() throws {
    if hasNotes, let fault { throw fault }
    guard byteCount <= Limits.textBytes else {
      throw GalleyError(.limitExceeded, key: "text", "\(byteCount) bytes of text are over the limit of 4 MB")
    }
    guard spans.count <= Limits.runs else {
      throw GalleyError(.limitExceeded, key: "runs", "\(spans.count) runs are over the limit of \(Limits.runs)")
    }
    guard repeatedByteCount <= Limits.repeatedBytes else { throw GalleyError.tooRepetitive(key: "runs") }
    guard byteCount <= Limits.newlines || newlineCount <= Limits.newlines else {
      throw GalleyError(.limitExceeded, key: "text", "the text is over the limit of \(Limits.newlines) newlines")
    }
  }
}
