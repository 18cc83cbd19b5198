extension Drawing {
  /// The least share of a letter's box that must show. An accent or an italic's tail may be cut by less, and a reader
  /// loses nothing.
  private static let leastShown: Double = 0.75

  /// Sets `lostText` to the labels and the barcodes that reach out of the drawing, or out of a view that clips them.
  package mutating func findLostText(in context: LayoutContext) {
    lostText = texts.filter { !$0.scrolls && losesLetter(of: $0) }.map(\.layout.accessibilityLabel)
    guard context.hasBarcodes else { return }
    for leaf in leaves {
      guard case .figure(let figure) = leaf.item, case .barcode(let code) = figure.shape else { continue }
      if !leaf.reach.outset(x: 0.5, y: 0.5).holds(leaf.pose.apply(to: figure.frame)) { lostText.append(code.text) }
    }
  }

  private func losesLetter(of text: PlacedText) -> Bool {
    let shown: Rect = text.clip.intersection(bounds)
    var unclipped: PlacedText = text
    unclipped.clip = .everywhere
    return text.layout.lines.contains { line in
      !shown.holds(text.pose.apply(to: line.frame))
        && unclipped.letters(on: line).contains { ink, _ in
          let part: Rect = ink.intersection(shown)
          return part.width * part.height < Drawing.leastShown * ink.width * ink.height
        }
    }
  }
}
