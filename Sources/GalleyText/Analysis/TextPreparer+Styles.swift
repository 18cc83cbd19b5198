extension TextPreparer {
  /// Checks each span's attributes, and applies the traits and the theme to them.
  mutating func resolveSpans() throws {
    if let locale = traits.locale { try context.validate(locale: locale) }
    spans.reserveCapacity(source.spans.count)
    styles.reserveCapacity(min(source.spans.count, 8))
    var end: Int = 0
    for span in source.spans {
      end = (end..<utf16.count).partitionPoint { units[$0].byteOffset >= span.end }
      let style: RunStyle = try resolveStyle(span.attributes)
      hasTracking = hasTracking || style.tracking != 0
      if styles.last != style { styles.append(style) }
      let color: RGBA = try (span.attributes.color ?? (span.attributes.link == nil ? .label : .link)).resolved(
        for: traits)
      var effects: Effects?
      if span.attributes.hasExtras {
        effects = try Effects(span.attributes, color: color, traits: traits, scale: fontScale)
        // A fault in a paragraph key is an error even on a run that starts no paragraph.
        _ = try ResolvedParagraph(span.attributes, fontScale: fontScale)
      }
      spans.append(ResolvedSpan(end: end, style: Int32(styles.count - 1), color: color, effects: effects))
    }
  }

  private mutating func resolveStyle(_ attributes: TextAttributes) throws -> RunStyle {
    var request = FontRequest(
      name: attributes.font ?? traits.theme.family, weight: attributes.weight?.value, isItalic: attributes.isItalic,
      language: attributes.language ?? traits.locale)
    var size: Double = try attributes.size?.checked(in: Limits.fontSize, key: "size") ?? 17
    var leading: Double = 0
    if let style = attributes.textStyle {
      let metrics: TextStyle.Metrics = traits.theme.metrics(of: style, at: traits.contentSize)
      let base: TextStyle.Metrics = traits.theme.metrics(of: style)
      try base.size.checked(in: Limits.fontSize, key: "theme.textStyles.\(style).size")
      let proportion: Double = (attributes.size ?? base.size) / base.size
      (size, leading) = (metrics.size * proportion, metrics.leading * proportion)
      try leading.checked(in: Limits.extent, key: "theme.textStyles.\(style).leading")
      request.name = attributes.font ?? metrics.family ?? request.name
      if metrics.weight != .regular { request.weight = request.weight ?? metrics.weight.value }
    }
    try request.weight?.checked(in: Limits.weight, key: "weight")
    if request.name == "monospace" { request.name = traits.theme.monospacedFamily }
    if context.followsSize { request.size = size * fontScale }
    if attributes.fallbackFonts != nil || !traits.theme.familiesByLanguage.isEmpty {
      let fallbacks: [String] = attributes.fallbackFonts ?? []
      guard fallbacks.count < Limits.listedFonts else {
        throw GalleyError(.limitExceeded, key: "font", "over the limit of \(Limits.listedFonts) fonts in a list")
      }
      request.alternatives = FontRequest.Alternatives(
        fallbacks: fallbacks.map { $0 == "monospace" ? traits.theme.monospacedFamily : $0 },
        familiesByLanguage: traits.theme.familiesByLanguage, isNamedByRun: attributes.font != nil)
    }

    var (tracking, offset): (Double, Double) = (0, 0)
    if attributes.hasExtras {
      tracking = try attributes.tracking?.checked(in: Limits.length, key: "tracking") ?? 0
      offset = try attributes.baselineOffset?.checked(in: Limits.length, key: "baselineOffset") ?? 0
      request.features = try settings(attributes.features?.mapValues(Double.init), in: 0...255, key: "features")
      request.variations = try settings(attributes.variations, in: Limits.length, key: "variations")
    }

    let chain: FontChain = try context.chain(for: request)
    if chain.lastText != context.textNumber {
      (chain.lastText, fontStyleCount) = (context.textNumber, fontStyleCount + 1)
      guard fontStyleCount <= Limits.fontStyles else {
        throw GalleyError(
          .limitExceeded, key: "runs",
          "over the limit of \(Limits.fontStyles) different settings of font, weight, features, variations and language"
        )
      }
    }
    if chains.last !== chain { chains.append(chain) }
    return RunStyle(
      chain: chains.count - 1, size: max((size * fontScale).fixed, 1), tracking: (tracking * fontScale).fixed,
      baselineOffset: (offset * fontScale).fixed, leastLineHeight: (leading * fontScale).fixed,
      metrics: chain.primary.metrics)
  }

  private func settings(_ values: [String: Double]?, in range: ClosedRange<Double>, key: String) throws -> [FontSetting]
  {
    try (values ?? [:]).sorted { $0.key < $1.key }.map { tag, value in
      FontSetting(tag: try Tag(tag: tag, key: key), value: try value.checked(in: range, key: "\(key).\(tag)"))
    }
  }
}
