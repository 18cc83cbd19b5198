import GalleyBook

/// A picture drawn by Galley itself, so that the stories need no image file.
func landscape() throws -> Image {
  let sky = Gradient(
    colors: [.yellow, .orange, .indigo], start: Point(x: 0.7, y: 0.8), end: Point(x: 0, y: 0), kind: .radial)
  let scene = PlainDecorator(
    Icon("landscape").size(130).color(.black.opacity(0.55)).alignment(.center), backdrop: Backdrop(gradient: sky))
  return Image(try AttributedCell(decorator: scene, height: 160).render(width: 240))
}

let imageComponent = Component(
  "Images", notes: "Images in the line, beside the text and behind it.", variants: oneVariant
) {
  Story("Inline") {
    let image: Image = try landscape()
    return PlainDecorator(
      "Baseline " + Picture(image, height: 32) + " and centred "
        + Picture(image, height: 32, cornerRadius: 8, alignment: .center))
  }
  Story("Avatar") {
    PlainDecorator(
      (Run("Ana ").bold() + prose).style(.subheadline).isolated(),
      leadingImage: SideImage(Picture(try landscape(), width: 48, height: 48, cornerRadius: 24), alignment: .top))
  }.variants(oneVariant + [.rightToLeft])
  Story("Thumbnail") {
    PlainDecorator(Run(prose).style(.subheadline)).with(
      trailingImage: SideImage(Picture(try landscape(), width: 72, cornerRadius: 8)))
  }
  Story("Gradient") {
    PlainDecorator(
      Run("A gradient, with round corners").size(20).bold().color(.white), insets: Insets(20),
      backdrop: Backdrop(
        gradient: Gradient(colors: [.indigo, .purple], start: .zero, end: Point(x: 1, y: 0)), cornerRadius: 16))
  }
  Story("Share card") {
    let text: AttributedText = AttributedText {
      Paragraph { Run("Where do the otters go?").size(84).weight(.heavy).breaking(.balanced) }
      Paragraph(spacingBefore: 12) { Icon("schedule") + " 4 minute read" }.size(36)
    }.color(.white)
    let shade = Gradient(colors: [.clear, .black.opacity(0.85)], locations: [0.3, 0.8])
    return AttributedCell(
      decorator: PlainDecorator(
        text, insets: Insets(64), fitting: TextFitting(minimumScale: 0.5, verticalAlignment: .bottom),
        backdrop: Backdrop(image: try landscape(), gradient: shade, cornerRadius: 32)), height: 630)
  }.width(1_200).scale(0.5).notes("1200 × 630 points, shown here at half scale.")
}
