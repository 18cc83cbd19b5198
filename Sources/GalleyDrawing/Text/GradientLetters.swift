/// The letters of a text in the order of reading, where those of a run whose colour is a gradient share one fill over
/// all of its lines.
struct GradientLetters {
  /// A run is the neighbouring spans of one colour, and is known by its text and its first span.
  private struct Run: Hashable {
    var insert: Int?
    var span: Int
  }

  private enum Entry {
    case plain(Drawing.Item)
    /// Neighbours in one gradient, which is known by its index.
    case filled(gradient: Int, runs: Range<Int>)
  }

  private var indices: [Run: Int] = [:]
  private var gradients: [(gradient: ResolvedGradient, ink: Rect?)] = []
  private var filledRuns: [Drawing.GlyphRun] = []
  private var entries: [Entry] = []

  var items: [Drawing.Item] {
    entries.compactMap { entry in
      switch entry {
      case .plain(let item):
        return item
      case .filled(let index, let runs):
        guard let ink = gradients[index].ink else { return nil }
        let fill = Drawing.GradientFill(gradients[index].gradient, in: Drawing.GradientText.reach(of: ink))
        return .gradientText(Drawing.GradientText(Array(filledRuns[runs]), fill: fill))
      }
    }
  }

  /// Adds the next item. One that has colours of its own, or no gradient, stays as it is.
  mutating func add(_ item: Drawing.Item, of part: PaintedPart) {
    guard part.effects?.hasGradient == true, case .glyphs(let glyphs) = item, !glyphs.face.font.hasColor,
      let index = index(for: part)
    else { return entries.append(.plain(item)) }
    gradients[index].ink = [gradients[index].ink, item.inkBounds].compactMap(\.self).union
    var first: Int = filledRuns.count
    if case .filled(index, let earlier)? = entries.last {
      first = earlier.lowerBound
      entries.removeLast()
    }
    filledRuns.append(glyphs)
    entries.append(.filled(gradient: index, runs: first..<filledRuns.count))
  }

  private mutating func index(for part: PaintedPart) -> Int? {
    let spans: SpanList = part.source.source.spans
    let color: Color? = spans[part.span.offset].attributes.color
    var run = Run(insert: part.run.insertNumber, span: part.span.offset)
    var passed: [Run] = [run]
    while indices[run] == nil, run.span > 0, spans[run.span - 1].attributes.color == color {
      run.span -= 1
      passed.append(run)
    }
    if indices[run] == nil {
      // Preparing the text has checked the gradient.
      let traits: Traits = part.source.traits
      guard let resolved = try? color?.gradient(for: traits)?.resolved(for: traits) else { return nil }
      indices[run] = gradients.count
      gradients.append((resolved, nil))
    }
    let index: Int? = indices[run]
    for other in passed { indices[other] = index }
    return index
  }
}
