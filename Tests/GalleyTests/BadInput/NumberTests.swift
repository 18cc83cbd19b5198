import GalleyBook
import GalleyScreens
import Testing

/// Every number that a public call takes, at the values that make arithmetic trap.
struct NumberTests {
  private typealias Make = @Sendable (Double) throws -> any Renderable

  private struct Plain: ModelledView {
    func body(_ model: Int, traits: Traits) -> any View { Label("a") }
  }

  private static let image = Image(width: 1, height: 2, premultiplied: [0, 0, 0, 255, 9, 9, 9, 255])
  private static let numbers: [Double] = [
    .nan, .infinity, -.infinity, 1e300, -1e300, 1e6, -1e6, -1, 0, .leastNonzeroMagnitude,
  ]

  private static func cell(
    _ text: some TextContent = "a\tb c\nd", insets: Insets = .standard, fitting: TextFitting = TextFitting(),
    backdrop: Backdrop = Backdrop(), leading: SideImage? = nil
  ) -> AttributedCell {
    AttributedCell(
      decorator: PlainDecorator(text, insets: insets, fitting: fitting, backdrop: backdrop, leadingImage: leading))
  }

  private static let texts: [@Sendable (String, Double) -> AttributedText] = [
    { $0.size($1) }, { $0.weight(FontWeight($1)) }, { $0.tracking($1) }, { $0.baselineOffset($1) },
    { $0.variations(["wght": $1]) }, { $0.highlight(.red, radius: $1) }, { $0.highlight(.red, padding: $1) },
    { $0.stroke(width: $1) }, { $0.shadow(x: $1, y: $1) }, { $0.shadow(blur: $1) }, { $0.lineHeight($1) },
    { $0.lineSpacing($1) }, { $0.paragraphSpacing($1) }, { $0.indent(firstLine: $1) }, { $0.indent(rest: $1) },
    { $0.indent(trailing: $1) }, { $0.tabs([TabStop($1, .right)]) }, { $0.color(.red.opacity($1)) },
    { $0 + Paragraph(spacingBefore: $1) { "e" } }, { $0 + Picture(image, width: $1) },
    { $0 + Picture(image, height: $1, alignment: .center) }, { $0 + Picture(image, cornerRadius: $1) },
  ]

  private static let cells: [Make] = [
    { cell(insets: Insets($0)) }, { cell(fitting: TextFitting(maxLines: 1, minimumScale: $0)) },
    { AttributedCell(decorator: PlainDecorator("a"), height: $0) },
    { cell(backdrop: Backdrop(image: image, cornerRadius: $0)) },
    { cell(backdrop: Backdrop(gradient: Gradient(colors: [.red, .blue], locations: [0, $0]))) },
    { cell(backdrop: Backdrop(gradient: Gradient(colors: [.red, .blue], end: Point(x: $0, y: $0), kind: .radial))) },
    { cell(leading: LeadingImage(Picture(image), spacing: $0)) },
    { cell(leading: LeadingImage(Picture(image, width: $0, height: 9))) },
    { Table { Module { "a" } }.viewport(height: $0) }, { Table { Module { "a" } }.viewport(height: 20, offset: $0) },
    { number in
      var table: Table = Table { Module(rows: Array(repeating: "a", count: 1_001)) }.viewport(height: 20, offset: 1e12)
      table.estimatedRowHeight = number
      return table
    },
  ]

  private static let views: [Make] = [
    { Label("a").padding($0) }, { number in Stack { Label("a").frame(width: number) } },
    { Label("a").frame(height: $0) },
    { Label("a").background(.red, cornerRadius: $0) }, { ImageView(image, cornerRadius: $0) },
    { Stack(.horizontal, spacing: $0) { [Label("a"), Button("b")] as [any View] } },
    { Stack(spacing: $0) { [Label("a"), ImageView(image, mode: .fit)] as [any View] } },
    { ScrollView(Label("a"), offset: $0).frame(height: 9) },
    { number in
      let label = Label("a")
      return Box(label) { label.edges == $0.edges.inset(by: number) }
    },
    { number in
      let view = ImageView(image)
      return Box(view) { view.height == $0.width * number }
    },
    { ScreenPicture(Plain(), model: 0, options: ScreenOptions(device: Device(width: $0, height: 40))) },
    {
      ScreenPicture(
        Plain(), model: 0, options: ScreenOptions(device: Device(width: 40, height: $0), showsKeyboard: true))
    },
    { number in
      let metrics = Device.Metrics(safeArea: Insets(number), navigationBar: number, tabBar: number, keyboard: number)
      let options = ScreenOptions(
        device: Device(width: 90, height: 90, portrait: metrics), containers: [.navigationBar, .tabBar { _ in }],
        showsKeyboard: true, showsSafeArea: true)
      return ScreenPicture(Plain(), model: 0, options: options)
    },
  ]

  /// A number that is not finite must be refused. Any other may be, but only with a `GalleyError`.
  private func check(_ number: Double, _ label: String, _ make: () throws -> RenderRequest) {
    do {
      let request: RenderRequest = try make()
      _ = try Audit(margin: 10).findings(in: request)
      let drawing: Drawing = try Renderer.shared.drawing(for: request)
      for text in drawing.texts { expectSound(text.layout) }
      let area: Double = drawing.size.width * drawing.size.height
      #expect(area >= 0 && area.isFinite, "\(label) with \(number)")
      // A large picture is only slow, and a huge one must be refused.
      if !(1e5..<1e8).contains(area) { try expectSoundPixels(of: drawing, scale: request.scale) }
      #expect(number.isFinite, "\(label) took \(number)")
    } catch {
      #expect(error is GalleyError, "\(label) with \(number)")
    }
  }

  @Test(arguments: numbers)
  func lengthsAndFactors(number: Double) {
    let all: [Make] =
      NumberTests.texts.map { text -> Make in { @Sendable in NumberTests.cell(text("a\tb c\nd", $0).underline()) } }
      + NumberTests.cells
      + NumberTests.views
    for (index, make) in all.enumerated() {
      check(number, "case \(index)") { RenderRequest(try make(number), width: 60, scale: 0.5) }
    }
    for content in [NumberTests.cell(), Table { Module { "a" } }, Label("a")] as [any Renderable] {
      check(number, "width") { RenderRequest(content, width: number, scale: 0.5) }
      check(number, "scale") { RenderRequest(content, width: 20, scale: number) }
    }
    for metrics in [TextStyle.Metrics(size: number), TextStyle.Metrics(size: 0.1, leading: number)] {
      let traits = Traits(contentSize: .ax5, theme: Theme(textStyles: [.body: metrics]))
      check(number, "theme") { RenderRequest(NumberTests.cell("a\nb".style(.body).size(2_000)), traits: traits) }
    }
  }

  @Test(arguments: [Int.min, -1, 0, Int.max])
  func counts(count: Int) throws {
    let day = CalendarDay(year: count, month: count, day: count)
    let contents: [any Renderable] = [
      NumberTests.cell(fitting: TextFitting(maxLines: count)), NumberTests.cell("a b\nc".paragraphMaxLines(count)),
      NumberTests.cell("a".features(["liga": count])),
      NumberTests.cell(TextList(.numbers(from: count), items: ["a", "b"])),
      NumberTests.cell(Traits().relativeTime(count, .day) + Traits().date(day)),
      AttributedCell(decorator: FriendRequestDecorator(.init(names: ["a"], minutesAgo: count))),
      AttributedCell(decorator: BirthdateDecorator(.init(name: "a", birthday: day, today: day))),
      Table { Module { "a" } }.viewport(height: 9, from: RowIndex(module: count, row: count)),
      Box(Label("a").sizePriorities(hugging: Priority(count), resistance: Priority(count))) {
        ($0.width == 1).priority(Priority(count))
      },
    ]
    for (index, content) in contents.enumerated() {
      check(0, "case \(index)") { RenderRequest(content, width: 60, scale: 0.5) }
    }
    #expect(try draw("a", renderer: Renderer(options: Renderer.Options(cacheBytes: count))) == draw("a"))
    #expect(try draw("a")[count, -1] == nil)
  }

  @Test(arguments: numbers)
  func queriesAndCatalogs(number: Double) throws {
    let layout: TextLayout = try layOut("ab".link("c"))
    let point = Point(x: number, y: number)
    #expect((layout.index(at: point) != nil) == (abs(number) < 1))
    #expect((layout.link(at: point) != nil) == (abs(number) < 1))
    #expect(layout.nearestIndex(to: point) != nil)
    let book = Book("") {
      Component("a") { Story("b") { PlainDecorator("\($0.number("n", number, in: 0...1))") }.width(number) }
    }
    #expect(Catalog(book).page(generation: "1").markup.contains("<h1>b</h1>"))
  }
}
