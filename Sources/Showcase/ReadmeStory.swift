import GalleyBook

/// The decorator on the README's first screen. `make test-manual` checks that the two are the same.
struct Shipped: Decorator {
  let item: String

  func backgroundColor(_ traits: Traits) -> Color { .secondarySystemBackground }
  func attributedTitle(_ traits: Traits) -> AttributedText {
    AttributedText {
      Icon("local_shipping").color(.orange)
      Run(" \(item) is on its way").style(.headline)
      Paragraph(spacingBefore: 3) { Run("Arrives on Monday").style(.footnote).color(.mutedLabel) }
    }
  }
}

let readmeComponent = Component("Readme", variants: oneVariant) {
  Story("Shipped") { Shipped(item: "Your kettle") }
}
