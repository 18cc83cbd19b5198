/// Text that waits for its traits, since a catalog key is translated for each locale anew.
typealias TextRecipe = @Sendable (Traits) -> AttributedText

/// Turns a document's runs into text. Images are read at once, so that a missing one is an error with its key.
struct RunBuilder {
  var images: ImageFolder?
  /// Whether a run that does not say is isolated.
  var isolates: Bool
  /// The document's `chosenPaths`.
  var chosenPaths: [String: String]

  /// The text of a label.
  func recipe(for content: TextDocument, or runs: [RunDocument]?) throws -> TextRecipe {
    if let runs { return try withKey("runs") { try recipe(for: runs) } }
    let own: TextRecipe = try recipe(for: content)
    guard isolates else { return own }
    return { own($0).isolated() }
  }

  private func recipe(for content: TextDocument) throws -> TextRecipe {
    let text: AttributedText = try content.attributedText(images: images)
    guard content.followsLocale else { return { _ in text } }
    return { [images] traits in
      AttributedText(catching: { try content.rewritten(for: traits.locale)?.attributedText(images: images) ?? text })
    }
  }

  func recipe(for runs: [RunDocument]) throws -> TextRecipe {
    // Most of a run's cost is reading it from JSON.
    try WorkBudget.spend(4_000 * Double(runs.count), remedy: "give it fewer runs")
    let parts: [TextRecipe] = try runs.enumerated().map { index, run in
      try withKey("[\(index)]") { try recipe(for: run) }
    }
    return { traits in parts.reduce(into: AttributedText()) { $0.append($1(traits)) } }
  }

  func recipe(for run: RunDocument) throws -> TextRecipe {
    try run.validate()
    let content: TextRecipe = try adding(run.ruby, to: content(of: run))
    let attributes: TextAttributes = run.attributes
    let isIsolated: Bool = run.isolate ?? isolates
    let recipe: TextRecipe = { [origin = run.origin] traits in
      var text: AttributedText = content(traits).styled(attributes)
      text.setOrigin(origin)
      return isIsolated ? text.isolated() : text
    }
    guard run.key == nil, run.list == nil, run.ruby == nil, !run.content.followsLocale else { return recipe }
    // Nothing in it is translated, so one text serves all of a cell's variants.
    let text: AttributedText = recipe(Traits())
    return { _ in text }
  }

  func image(at path: String, sampling: Image.Sampling?, key: String) throws -> Image {
    try withKey(key) {
      if let embedded = try Image(dataURI: path, in: images) { return embedded.sampling(sampling ?? .smooth) }
      guard let images else { throw GalleyError(.file, "no folder was given to read \(path) from") }
      return try images.image(at: path, chosenAfter: chosenPaths[path]).sampling(sampling ?? .smooth)
    }
  }

  func sideImage(_ side: SideImageDocument) throws -> SideImage {
    guard let path = side.image else { throw GalleyError(.invalidValue, key: "image", "the path is missing") }
    var picture = Picture(
      try image(at: path, sampling: side.sampling, key: "image"), width: side.width, height: side.height,
      cornerRadius: side.cornerRadius ?? 0)
    picture.tint = side.tint
    var result = SideImage(picture, accessibilityName: side.alt)
    result.spacing = side.spacing ?? result.spacing
    result.alignment = side.alignment ?? result.alignment
    result.floats = side.floats ?? false
    return result
  }

  private func adding(_ ruby: RubyDocument?, to base: @escaping TextRecipe) throws -> TextRecipe {
    switch ruby {
    case nil: return base
    case .each(let readings): return { base($0).ruby(each: readings) }
    case .group(let run):
      let text: TextRecipe = try withKey("ruby") { try recipe(for: run) }
      return { base($0).ruby(text($0)) }
    }
  }

  private func content(of run: RunDocument) throws -> TextRecipe {
    if let key = run.key {
      let arguments: [@Sendable (Traits) -> any FormatArgument] = try (run.arguments ?? []).enumerated().map {
        index, argument in
        switch argument {
        case .number(let number): return { _ in NumberArgument(number: number) }
        case .field(let number, let written): return { _ in NumberArgument(number: number, written: written) }
        case .runs(let runs):
          let text: TextRecipe = try withKey("arguments[\(index)]") { try recipe(for: runs.runs) }
          return { text($0) }
        }
      }
      return { [key = StringCatalog.Key(name: key, table: run.table), isMarkdown = run.isMarkdown ?? false] traits in
        traits.localized(key, arguments: arguments.map { $0(traits) }, isMarkdown: isMarkdown)
      }
    }
    if let list = run.list {
      let symbol: String = run.marker ?? "•"
      let digits: Substring = symbol.prefix { ("0"..."9").contains($0) && $0.isASCII }
      let marker: TextList.Marker =
        Int(digits).map { .numbers(from: $0, suffix: String(symbol[digits.endIndex...])) } ?? .symbol(symbol)
      let items: [TextRecipe] = try list.enumerated().map { index, item in
        try withKey("list[\(index)]") { try recipe(for: item.runs) }
      }
      return { traits in TextList(marker, items: items.map { $0(traits) }).attributedText }
    }
    let text: AttributedText
    if let icon = run.icon {
      text = Icon(icon).attributedText
    } else if let symbol = run.symbol {
      text = Icon(systemName: symbol).attributedText
    } else if let path = run.image {
      let image: Image = try image(at: path, sampling: run.sampling, key: "image")
      var picture = Picture(
        image, width: run.width, height: run.height, cornerRadius: run.cornerRadius ?? 0,
        alignment: run.imageAlignment ?? .baseline)
      picture.tint = run.tint
      text = picture.attributedText
    } else {
      return try recipe(for: run.content)
    }
    return { _ in text }
  }
}

/// A number of a document as an argument of a catalog's string. It is whole where it can be.
private struct NumberArgument: FormatArgument {
  var number: Double
  var written: String?

  var formatValue: FormatValue {
    var value: FormatValue = Int(exactly: number)?.formatValue ?? number.formatValue
    value.written = written
    return value
  }
}
