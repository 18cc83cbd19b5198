import GalleyScreens

/// Viewports of a short and a long table, and one row as a label and as views.
struct Tables {
  let feed: Feed
  private let renderer = Renderer()
  /// One for each figure of the row, so that each sees its text for the first time.
  private let renderers: [Renderer] = (0..<4).map { _ in Renderer() }

  func figures() throws -> Figures {
    var samples = Samples()
    // The same hundred rows over and over, so that every viewport draws the same text.
    let modules: [[Module]] = [100, 100_000].map { count in
      [Module(rows: (0..<count).map { Row(feed.rows[$0 % min(feed.rows.count, 100)]) })]
    }
    let icon = Image(
      try AttributedCell(decorator: PlainDecorator(Icon("people").color(.blue), insets: .zero)).render(width: nil))
    for index in 0..<300 {
      // Each table is new, so none has laid a row out before.
      let tables: KeyValuePairs<String, Table> = [
        "short": Table(modules: modules[0]).viewport(height: 667),
        "top": Table(modules: modules[1]).viewport(height: 667),
        "offset": Table(modules: modules[1]).viewport(height: 667, offset: 44 * 90_000),
        "anchor": Table(modules: modules[1]).viewport(height: 667, from: RowIndex(row: 90_000)),
      ]
      for (name, table) in tables { _ = try samples.time(name) { try table.render(renderer: renderer) } }

      let names: [String] = feed.rows[index % feed.rows.count].title.split(separator: " ").prefix(2).map(String.init)
      try time("label", with: renderers[0], renderers[1], into: &samples) {
        AttributedCell(decorator: PlainDecorator(Tables.text(names)))
      }
      try time("views", with: renderers[2], renderers[3], into: &samples) { Tables.views(names, icon: icon) }
    }
    return samples.figures
  }

  private func time(
    _ name: String, with first: Renderer, _ second: Renderer, into samples: inout Samples, _ row: () -> any Renderable
  ) throws {
    _ = try samples.time(name + "_layout") { try row().drawing(width: 375, traits: Traits(), renderer: first) }
    _ = try samples.time(name + "_pixels") { try row().render(renderer: second) }
  }

  /// What `FriendRequestDecorator` shows, without its translating, which the views do not do either.
  private static func parts(_ names: [String]) -> (who: AttributedText, what: AttributedText, when: AttributedText) {
    (
      Run(names.joined(separator: ", ")).bold().style(.subheadline), Run("want to be friends.").style(.subheadline),
      Run("2 hours ago").style(.footnote).color(.mutedLabel)
    )
  }

  private static func text(_ names: [String]) -> AttributedText {
    let (who, what, when): (AttributedText, AttributedText, AttributedText) = parts(names)
    return who + " " + what + Paragraph(spacingBefore: 2) { Icon("people").color(.blue) + " " + when }
  }

  private static func views(_ names: [String], icon: Image) -> Box {
    let texts: (who: AttributedText, what: AttributedText, when: AttributedText) = parts(names)
    let who: Label = Label(texts.who)
    let what: Label = Label(texts.what)
    let when: Label = Label(texts.when)
    let image: ImageView = ImageView(icon, mode: .fit).frame(width: 15, height: 15)
    return Box(who, what, image, when) { parent in
      who.top == parent.top + 11
      who.leading == parent.leading + 16
      what.leading == who.trailing + 4
      what.trailing <= parent.trailing - 16
      what.firstBaseline == who.firstBaseline
      image.leading == who.leading
      image.centerY == when.centerY
      when.leading == image.trailing + 4
      when.top == who.bottom + 2
      when.bottom == parent.bottom - 11
    }
  }
}
