import Galley

/// Renders on every core with sizes, colours, weights and fonts that never repeat, to show that memory stays flat.
enum Soak {
  /// The peak memory in megabytes after each tenth of the renders.
  static func run(count: Int) async throws -> Figures {
    let renderer = Renderer()
    let families: [String] = renderer.fonts.families
    let words: [String] = ["Otters", "ثعالب", "水獺", "ऊदबिलाव", "🦦", "นาก", "выдры"]
    var figures: Figures = [:]
    for tenth in 0..<10 {
      for start in stride(from: count * tenth / 10, to: count * (tenth + 1) / 10, by: 1_000) {
        let requests: [RenderRequest] = (start..<min(start + 1_000, count * (tenth + 1) / 10)).map { index in
          // Multiples of an irrational number never repeat, and spread evenly.
          let share: Double = (Double(index) * 0.618_033_988_749_895).truncatingRemainder(dividingBy: 1)
          let text: AttributedText = Run("\(words[index % words.count]) \(index)").font(
            families[index % families.count]
          )
          .size(6 + 30 * share).weight(FontWeight(100 + 800 * (1 - share))).color(Color(hex: UInt32(share * 0xFF_FFFF)))
          return RenderRequest(
            AttributedCell(decorator: PlainDecorator(text, insets: .zero)), width: 100 + 50 * share, scale: 1)
        }
        for result in await renderer.pngs(requests) { _ = try result.get() }
      }
      figures["\(tenth)"] = peakMemory() / 1_048_576
    }
    return figures
  }
}
