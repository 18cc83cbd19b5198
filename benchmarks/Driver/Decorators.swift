import Galley

/// The three built-in decorators in turn, with words of a feed for names, so that no two cells are the same.
struct Decorators {
  private let decorators: [any Decorator]

  init(feed: Feed) {
    decorators = feed.rows.prefix(600).enumerated().map { index, row in
      let names: [String] = "\(row.title) \(row.body)".split { !$0.isLetter }.map(String.init) + ["Ana"]
      switch index % 3 {
      case 0:
        let birthday = CalendarDay(year: 1990, month: 1 + index % 12, day: 1 + index % 28)
        return BirthdateDecorator(
          BirthdateDecorator.Model(
            name: names[0], birthday: birthday, today: CalendarDay(year: 2026, month: 1, day: 1),
            showsTerms: index % 2 == 0))
      case 1: return FavoriteMusicDecorator(FavoriteMusicDecorator.Model(artists: Array(names.prefix(1 + index % 4))))
      default:
        return FriendRequestDecorator(
          FriendRequestDecorator.Model(names: Array(names.prefix(1 + index % 5)), minutesAgo: index))
      }
    }
  }

  func stages() throws -> Figures {
    var samples = Samples()
    let renderer = Renderer()
    for decorator in decorators {
      samples.add(
        Double(try samples.time("total") { try renderer.png(AttributedCell(decorator: decorator)) }.count), to: "bytes")
    }
    return samples.figures
  }

  /// The same cells for Pango, one a line: background, centring, top inset, and each paragraph's gap and markup.
  func pangoMarkup() throws -> String {
    let traits = Traits()
    return try decorators.map { decorator in
      let text: AttributedText = decorator.attributedTitle(traits)
      let paragraphs: [String] = try text.string.split(separator: "\n").map { paragraph in
        let segments: [AttributedText.Segment] = text[paragraph.startIndex..<paragraph.endIndex].segments
        return "\(segments[0].attributes.spacingBefore ?? 0)\t"
          + (try segments.map { try markup(for: $0, traits: traits) }.joined())
      }
      let background: RGBA = try decorator.backgroundColor(traits).resolved(for: traits)
      let isCentered: Bool = text.segments[0].attributes.alignment == .center
      return (["\(background)", isCentered ? "1" : "0", "\(decorator.insets(traits).top)"] + paragraphs).joined(
        separator: "\t")
    }.joined(separator: "\n")
  }

  private func markup(for segment: AttributedText.Segment, traits: Traits) throws -> String {
    let attributes: TextAttributes = segment.attributes
    let size: Double = attributes.size ?? traits.theme.metrics(of: attributes.textStyle ?? .body).size
    var family: String = "Inter"
    var content: String = segment.text
    if case .icon(let name) = attributes.object { (family, content) = ("Material Icons", name) }
    return """
      <span font='\(family) \(size)px' weight='\(Int(attributes.weight?.value ?? 400))' \
      style='\(attributes.isItalic == true ? "italic" : "normal")' \
      color='\(try (attributes.color ?? .label).resolved(for: traits))'>\(content)</span>
      """
  }
}
