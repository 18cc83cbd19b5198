extension CellDocument {
  /// The cell with its width, scale and traits, ready to render.
  ///
  /// - Parameters:
  ///   - images: Where image paths lead. Without it, an image is an error.
  ///   - traits: The theme, and the traits that the document does not set.
  ///
  /// - Throws: A `GalleyError` for keys that do not go together, an unknown decorator or key of its model, an image or
  ///   markup that cannot be read, or content that is over a limit.
  public func request(images: ImageFolder? = nil, traits: Traits = Traits()) throws -> RenderRequest {
    try validate()
    return try WorkBudget.continuing(from: 0) {
      var request = RenderRequest(
        try renderable(images: images), width: resolvedWidth, scale: scale ?? dpi.map { $0 / 72 } ?? 2,
        traits: self.traits(over: traits))
      request.spentWork = WorkBudget.spent
      return request
    }
  }

  /// The cell of one label that the document describes. For a document with views, use `request(images:traits:)`.
  ///
  /// - Throws: A `GalleyError` for a document with views or with a view's keys other than `id`, keys that do not go
  ///   together, an unknown decorator or key of its model, an image or markup that cannot be read, or content that is
  ///   over a limit.
  public func cell(images: ImageFolder? = nil) throws -> AttributedCell {
    try validate()
    guard layout.hasOnlyName else {
      throw GalleyError(.invalidValue, "a document with views is no single-label cell; take its request")
    }
    return try WorkBudget.continuing(from: 0) { try checkedCell(images: images) }
  }

  private func renderable(images: ImageFolder?) throws -> any Renderable {
    guard layout.views == nil else { return try DocumentViews(view, images: images, chosenPaths: chosenPaths) }
    let cell: AttributedCell = try checkedCell(images: images)
    return layout == ViewDocument.Layout() ? cell : BoxedCell(cell: cell, keys: layout)
  }

  private func checkedCell(images: ImageFolder?) throws -> AttributedCell {
    let builder = RunBuilder(images: images, isolates: isolate == true, chosenPaths: chosenPaths)
    let title: TextRecipe = try builder.recipe(for: content, or: runs)
    let leading: SideImage? = try withKey("leadingImage") { try leadingImage.map(builder.sideImage) }
    let trailing: SideImage? = try withKey("trailingImage") { try trailingImage.map(builder.sideImage) }
    var fitting = TextFitting(
      maxLines: maxLines ?? 0, truncation: truncation ?? .tail,
      minimumScale: minimumScale ?? 1, verticalAlignment: verticalAlignment ?? .center)
    if let exclusions { fitting.exclusions = exclusions }
    let backdrop = Backdrop(
      image: try backgroundImage.map {
        try builder.image(at: $0, sampling: backgroundSampling, key: "backgroundImage")
      }, gradient: gradient,
      cornerRadius: cornerRadius ?? 0)
    return AttributedCell(
      decorator: DocumentDecorator(
        base: try decorator.map((model ?? ModelDocument()).decorator), title: title,
        token: try withKey("token") { try token.map { try builder.recipe(for: $0.runs) } }, attributes: attributes,
        background: background, insets: insets, fitting: fitting, backdrop: backdrop,
        leadingImage: leading, trailingImage: trailing), height: height)
  }

  private var resolvedWidth: Double? { if case .points(let points) = width ?? .points(375) { points } else { nil } }

  private func traits(over base: Traits) -> Traits {
    var traits: Traits = base
    traits.appearance = appearance ?? base.appearance
    traits.contentSize = contentSize ?? base.contentSize
    traits.increasesContrast = increasedContrast ?? base.increasesContrast
    traits.metrics = metrics ?? base.metrics
    traits.locale = locale ?? base.locale
    traits.direction = direction ?? base.direction
    return traits
  }
}

/// A document's content, with the document's own keys over it.
private struct DocumentDecorator: Decorator {
  var base: (any Decorator)?
  var title: TextRecipe
  var token: TextRecipe?
  var attributes: TextAttributes
  var background: Color?
  var insets: Insets?
  var fitting: TextFitting
  var backdrop: Backdrop
  var leadingImage: SideImage?
  var trailingImage: SideImage?

  func backgroundColor(_ traits: Traits) -> Color { background ?? base?.backgroundColor(traits) ?? .systemBackground }
  func attributedTitle(_ traits: Traits) -> AttributedText {
    (base?.attributedTitle(traits) ?? withDeepStack { title(traits) }).styled(attributes)
  }
  func insets(_ traits: Traits) -> Insets { insets ?? base?.insets(traits) ?? .standard }
  func backdrop(_ traits: Traits) -> Backdrop { backdrop }
  func leadingImage(_ traits: Traits) -> SideImage? { leadingImage }
  func trailingImage(_ traits: Traits) -> SideImage? { trailingImage }

  func fitting(_ traits: Traits) -> TextFitting {
    guard let token else { return fitting }
    var fitting: TextFitting = fitting
    fitting.token = withDeepStack { token(traits) }
    return fitting
  }
}
