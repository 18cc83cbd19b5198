// A program outside Galley, with a renderable, a leaf view and a back end of its own. test_package.py builds and runs it.
import GalleyScreens

/// A ticket: a rounded gradient with a label on it, and the label's first glyph again, three times as large.
struct Ticket: Renderable {
  var title: AttributedText

  func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    var drawing = try Drawing(
      size: Size(width: width ?? 200, height: 70), background: Color.white.resolved(for: traits))
    let frame = Rect(x: 4, y: 4, width: drawing.size.width - 8, height: 62)
    let fill = try Drawing.GradientFill(Gradient(colors: [.yellow, .orange]), in: frame, traits: traits)
    try drawing.append(.group(Drawing.Group([.gradient(fill)], clippedTo: frame, cornerRadius: 12)))
    let label = Drawing(try renderer.prepare(title, traits: traits).layout(width: frame.width - 70))
    try drawing.append(label, at: Point(x: 64, y: 12))
    for case .glyphs(let run) in label.items.prefix(1) {
      let initial = Drawing.Glyphs([Drawing.Glyph(id: run.glyphs[0].id, position: Point(x: 14, y: 54))])
      try drawing.append(
        .glyphs(Drawing.GlyphRun(face: run.face, size: 3 * run.size, glyphs: initial, color: run.color)))
    }
    return drawing
  }
}

/// A bar for each value, as wide as it is given room for.
struct Chart: View {
  struct Bars: DrawnContent {
    var values: [Double]

    func size(width: Double?, traits: Traits, renderer: Renderer) -> Size {
      Size(width: width ?? 20 * Double(values.count), height: 40)
    }

    func draw(in drawing: inout Drawing, traits: Traits, renderer: Renderer) throws {
      let step: Double = drawing.size.width / Double(values.count)
      for (index, value) in values.enumerated() {
        let bar = Rect(x: Double(index) * step, y: 40 * (1 - value), width: step - 2, height: 40 * value)
        try drawing.append(.box(Drawing.Box(bar, color: Color.blue.resolved(for: traits))))
      }
    }
  }

  var node: ViewNode

  init(_ values: [Double]) { node = ViewNode(drawing: Bars(values: values)) }
}

func check(_ holds: Bool, _ claim: String) {
  guard holds else { fatalError("not so: " + claim) }
  print("so:", claim)
}

let title: AttributedText = "Quay 7, שלום ".bold().size(16) + "水車 😀".italic().size(16).color(.red)
let chart = Chart([0.25, 1, 0.5, 0.75])
let screen = Stack(.vertical) {
  Label(title)
  chart.padding(10)
}
check(try screen.layout(width: 220).frame(of: chart)?.height == 60, "the chart has the height that it asks for")
check(
  try chart.render(width: 80, scale: 1)[25, 2] == Color.blue.resolved(for: Traits()), "its tallest bar reaches the top")

for (name, content) in [("ticket", Ticket(title: title) as any Renderable), ("screen", screen)] {
  let drawing: Drawing = try content.drawing(width: 220, traits: Traits(), renderer: .shared)
  let bitmap: Bitmap = try Renderer.shared.render(drawing, scale: 2)
  let error: Double = try Sampler(drawing, scale: 2).meanError(against: bitmap)
  check(error < 1.5, "the back end draws the \(name) as Galley does, but for \(error) levels on average")
  let blank = try Sampler(Drawing(size: drawing.size, background: drawing.background), scale: 2)
  check(blank.meanError(against: bitmap) > 20, "it would not without the items")
}
