/// Looks for faults in a layout. It never rasterises.
public struct Audit: Sendable {
  /// One fault of one cell.
  public struct Finding: Hashable, Sendable {
    /// The rule that is broken.
    public let rule: AuditRule
    /// What is wrong, and where.
    public let message: String
    /// The place in the cell, where the fault has one.
    public let frame: Rect?
    /// The index of the text at fault, from the back. It is nil unless the drawing has several and the fault is one
    /// text's own.
    package let label: Int?
    /// A name for the finding's cause where that lies outside the cell, so that many cells are likely to share it.
    package let commonCause: String?
  }

  package static let margins: ClosedRange<Double> = -50...1_000

  /// The rules to check.
  public var rules: Set<AuditRule>
  /// Audits as if the text were this many percent wider, or narrower if it is negative, for fonts that differ from
  /// Galley's.
  public var margin: Double

  /// Creates an audit of `rules` and `extras` together, so that `Audit(extras:)` adds to the standard rules.
  public init(rules: Set<AuditRule> = AuditRule.standard, extras: Set<AuditRule> = [], margin: Double = 0) {
    self.rules = rules.union(extras)
    self.margin = margin
  }

  package func waiving(_ waived: Set<AuditRule>) -> Audit { Audit(rules: rules.subtracting(waived), margin: margin) }

  /// The faults of one request, at most one for each rule, label and cause.
  ///
  /// - Throws: A `GalleyError` for a `margin` outside -50 to 1,000, an image that cannot be decoded, or more
  ///   overlapping text than can be checked; or whatever laying the content out throws.
  public func findings(in request: RenderRequest, renderer: Renderer = .shared) throws -> [Finding] {
    try margin.checked(in: Audit.margins, key: "margin")
    let found: [Finding] = try findings(in: request, margin: max(margin, 0), renderer: renderer)
    guard margin < 0, !found.isEmpty else { return found }
    // Narrower text is imitated by giving each text a wider place, which overruns its neighbours and so makes false
    // faults. That second layout therefore only decides which faults of the first remain.
    let remaining: [Finding] = try findings(in: request, margin: margin, renderer: renderer)
    let labels: [AuditRule: Set<Int?>] = Dictionary(grouping: remaining, by: \.rule).mapValues {
      Set($0.map(\.label))
    }
    return found.filter { labels[$0.rule]?.contains($0.label) == true }
  }

  private func findings(in request: RenderRequest, margin: Double, renderer: Renderer) throws -> [Finding] {
    var tried: RenderRequest = request
    tried.traits.extras[.checksTranslations] = rules.contains(.untranslated) || rules.contains(.needsReview)
    if margin != 0 { tried.traits.extras[.textWidening] = 1 + margin / 100 }
    let drawing: Drawing = try tried.unscaledDrawing(renderer: renderer)
    var findings: [Finding] = []
    for rule in AuditRule.allCases where rules.contains(rule) {
      var seen: Set<Fault> = []
      for fault in try faults(for: rule, in: drawing, traits: request.traits)
      where seen.insert(Fault(message: fault.message, label: fault.label)).inserted {
        findings.append(
          Finding(
            rule: rule, message: fault.message, frame: fault.frame,
            label: drawing.texts.count > 1 ? fault.label : nil, commonCause: fault.commonCause
          ))
      }
    }
    return findings
  }

  struct Fault: Hashable {
    var message: String
    var frame: Rect?
    var label: Int?
    var commonCause: String?
  }

  private func faults(for rule: AuditRule, in drawing: Drawing, traits: Traits) throws -> [Fault] {
    func eachText(_ find: (TextLayout) -> [Fault]) -> [Fault] {
      drawing.texts.enumerated().flatMap { index, text in
        find(text.layout).map { Fault(message: $0.message, frame: $0.frame.map(text.pose.apply), label: index) }
      }
    }
    func translations(_ isWanted: (TranslationFault.Kind) -> Bool) -> [Fault] {
      drawing.placedAnnotations(TranslationFault.self).filter { isWanted($0.annotation.kind) }.map { fault, frame in
        Fault(
          message: fault.message, frame: frame,
          commonCause: fault.kind == .missingLanguage ? "strings that \(traits.locale ?? "") lacks" : nil)
      }
    }
    switch rule {
    case .truncated:
      return eachText { text in
        text.lines.filter(\.isTruncated).map {
          Fault(message: "text is cut off at \(Excerpt.end(of: text.text(of: $0)))", frame: $0.frame)
        }
      }
    case .brokenWord:
      return eachText { text in
        text.lines.filter(\.splitsWord).prefix(1).map {
          Fault(
            message: "a word is split after \(Excerpt.end(of: text.text(of: $0))) for lack of room", frame: $0.frame)
        }
      }
    case .untranslated: return translations { $0 != .needsReview }
    case .missingGlyph:
      return eachText { Audit.missingGlyphs(in: $0).map { [$0] } ?? [] } + Audit.missingSymbols(in: drawing)
    case .clipped:
      return ClipCheck.overhangs(of: drawing) + ClipCheck.coveredTexts(in: drawing)
        + ClipCheck.spilledTexts(in: drawing)
    case .overlap: return try OverlapCheck.faults(in: drawing)
    case .contrast: return try ContrastCheck(drawing, traits: traits).faults()
    case .needsReview: return translations { $0 == .needsReview }
    case .imageContrast: return try ContrastCheck(drawing, traits: traits).faultsOfImages()
    case .unnamedImage: return eachText(NameCheck.faults) + NameCheck.faultsOutsideText(in: drawing)
    }
  }

  /// A message that names the drawing's `lostText`, or nil if it has none.
  package static func lostText(in drawing: Drawing) -> String? {
    let lost: [String] = drawing.lostText
    guard !lost.isEmpty else { return nil }
    let names: String =
      lost.prefix(5).map(Excerpt.start).joined(separator: ", ") + (lost.count > 5 ? " and \(lost.count - 5) more" : "")
    return
      "\(names) \(lost.count == 1 ? "is" : "are") cut off by the edge of the cell or of a round view; make room, or waive \"clipped\""
  }

  /// The audit's message for the first text that has a character without a font, or nil if no text has one.
  package static func missingGlyphs(in drawing: Drawing) -> String? {
    drawing.texts.lazy.compactMap { missingGlyphs(in: $0.layout)?.message }.first
      ?? missingSymbols(in: drawing).first?.message
  }

  private static func missingSymbols(in drawing: Drawing) -> [Fault] {
    drawing.placedAnnotations(MissingSymbol.self).map { Fault(message: $0.annotation.message, frame: $0.frame) }
  }

  private static func missingGlyphs(in text: TextLayout) -> Fault? {
    guard text.placed.contains(where: { $0.id == 0 }) else { return nil }
    let missing: [TextLayout.Glyph] = text.glyphs(of: text.runs.indices).filter { $0.id == 0 && $0.family != nil }
    guard let first = missing.first else { return nil }
    let offsets: Set<Int?> = Set(missing.map(\.cluster))
    let names: [String] = offsets.compactMap { $0 }.sorted().prefix(5).map { offset in
      let scalar: Unicode.Scalar = text.text.string.unicodeScalars[text.text.index(atByte: offset)]
      let digits = String(scalar.value, radix: 16, uppercase: true)
      return "\(scalar) (U+\(String(repeating: "0", count: max(4 - digits.count, 0)))\(digits))"
    }
    let list: String =
      names.isEmpty
      ? "a character of the token" + (text.noteLines.isEmpty ? "" : " or the ruby") : names.joined(separator: ", ")
    let frame = Rect(
      x: first.position.x, y: first.position.y - first.advance, width: first.advance, height: first.advance)
    return Fault(message: "no font has \(list); add one that does", frame: frame)
  }
}

extension Drawing {
  /// The drawing's annotations of one type, each with the frame of its text if it has one.
  fileprivate func placedAnnotations<Annotation>(_ type: Annotation.Type) -> [(annotation: Annotation, frame: Rect?)] {
    texts.flatMap { text in
      text.layout.text.annotations.compactMap { $0 as? Annotation }.map { ($0, text.pose.apply(to: text.layout.frame)) }
    } + annotations.compactMap { $0 as? Annotation }.map { ($0, nil) }
  }
}
