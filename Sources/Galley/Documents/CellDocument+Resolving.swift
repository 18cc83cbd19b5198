extension CellDocument {
  /// The cell with its width, scale and traits, ready to render.
  ///
  /// - Parameters:
  ///   - images: Where image paths lead. Without it, an image is an error.
  ///   - traits: The theme, and the traits that the document does not set.
  public func request(images: ImageFolder? = nil, traits: Traits = Traits()) throws -> RenderRequest {
    request(for: try cell(images: images), traits: traits)
  }

  package func request(for cell: AttributedCell, traits: Traits) -> RenderRequest {
    RenderRequest(cell, width: resolvedWidth, scale: scale ?? 2, traits: self.traits(over: traits))
  }

  /// The cell that the document describes.
  public func cell(images: ImageFolder? = nil) throws -> AttributedCell {
    try validate()
    let builder = RunBuilder(images: images, isolates: isolate == true)
    let content: any Decorator
    if let decorator {
      content = try (model ?? ModelDocument()).decorator(named: decorator)
    } else if let runs {
      content = PlainDecorator(try withKey("runs") { try builder.text(of: runs) })
    } else {
      var run = RunDocument()
      (run.text, run.markdown) = (text, markdown)
      content = PlainDecorator(try builder.text(of: run))
    }
    let leading: LeadingImage? = try withKey("leadingImage") {
      try leadingImage.map { leading in
        guard let path = leading.image else { throw GalleyError(.invalidValue, key: "image", "the path is missing") }
        let picture = Picture(
          try builder.image(at: path, key: "image"), width: leading.width, height: leading.height, cornerRadius: leading.cornerRadius ?? 0)
        var result = LeadingImage(picture, accessibilityName: leading.alt)
        (result.spacing, result.alignment) = (leading.spacing ?? result.spacing, leading.alignment ?? result.alignment)
        return result
      }
    }
    let fitting = TextFitting(
      maxLines: maxLines ?? 0, truncation: truncation ?? .tail, token: try withKey("token") { try token.map { try builder.text(of: $0.runs) } },
      minimumScale: minimumScale ?? 1, verticalAlignment: verticalAlignment ?? .center)
    let backdrop = Backdrop(
      image: try backgroundImage.map { try builder.image(at: $0, key: "backgroundImage") }, gradient: gradient, cornerRadius: cornerRadius ?? 0)
    return AttributedCell(
      decorator: DocumentDecorator(
        content: content, attributes: attributes, background: background, insets: insets, fitting: fitting, backdrop: backdrop,
        leadingImage: leading), height: height)
  }

  private var resolvedWidth: Double? { if case .points(let points) = width ?? .points(375) { points } else { nil } }

  private func traits(over base: Traits) -> Traits {
    var traits: Traits = base
    traits.appearance = appearance ?? base.appearance
    traits.contentSize = contentSize ?? base.contentSize
    traits.increasesContrast = increasedContrast ?? base.increasesContrast
    traits.locale = locale ?? base.locale
    traits.direction = direction ?? base.direction
    return traits
  }
}

/// A document's content, with the document's own keys over it.
private struct DocumentDecorator: Decorator {
  var content: any Decorator
  var attributes: TextAttributes
  var background: Color?
  var insets: Insets?
  var fitting: TextFitting
  var backdrop: Backdrop
  var leadingImage: LeadingImage?

  func backgroundColor(_ traits: Traits) -> Color { background ?? content.backgroundColor(traits) }
  func attributedTitle(_ traits: Traits) -> AttributedText { content.attributedTitle(traits).styled(attributes) }
  func insets(_ traits: Traits) -> Insets { insets ?? content.insets(traits) }
  func fitting(_ traits: Traits) -> TextFitting { fitting }
  func backdrop(_ traits: Traits) -> Backdrop { backdrop }
  func leadingImage(_ traits: Traits) -> LeadingImage? { leadingImage }
}

private struct RunBuilder {
  var images: ImageFolder?
  var isolates: Bool

  func text(of runs: [RunDocument]) throws -> AttributedText {
    var text = AttributedText()
    for (index, run) in runs.enumerated() { text.append(try withKey("[\(index)]") { try self.text(of: run) }) }
    return text
  }

  func text(of run: RunDocument) throws -> AttributedText {
    try run.validate()
    var text = AttributedText(run.text ?? "")
    if let markdown = run.markdown {
      text = Markdown(source: markdown).attributedText
    } else if let icon = run.icon {
      text = Icon(icon).attributedText
    } else if let path = run.image {
      text =
        Picture(
          try image(at: path, key: "image"), width: run.width, height: run.height, cornerRadius: run.cornerRadius ?? 0,
          alignment: run.imageAlignment ?? .baseline
        ).attributedText
    } else if let list = run.list {
      let first: Int? = run.marker.flatMap { $0.hasSuffix(".") ? Int($0.dropLast()) : nil }
      let items: [AttributedText] = try list.enumerated().map { index, item in try withKey("list[\(index)]") { try self.text(of: item.runs) } }
      text = TextList(first.map { .numbers(from: $0) } ?? run.marker.map { .symbol($0) } ?? .bullet, items: items).attributedText
    }
    text = text.styled(run.attributes)
    return run.isolate ?? isolates ? text.isolated() : text
  }

  func image(at path: String, key: String) throws -> Image {
    try withKey(key) {
      guard let images else { throw GalleyError(.file, "no folder was given to read \(path) from") }
      return try images.image(at: path)
    }
  }
}
