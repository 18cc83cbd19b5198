/// A cell document's views, ready to be laid out.
struct DocumentViews: Renderable {
  private var root: LayoutNode
  private var background: Color = .clear

  init(_ view: ViewDocument, images: ImageFolder?) throws {
    self.init(root: try ViewBuilder(runs: RunBuilder(images: images, isolates: false)).node(for: view))
  }

  init(root own: LayoutNode) {
    root = own
    // As the drawing's own background, the colour costs nothing to draw.
    if root.style.backdrop.cornerRadius == 0 && root.style.opacity == 1 {
      background = root.style.background.take() ?? .clear
      root.style.shadow = nil
    }
  }

  func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try withDeepStack { try layOut(width: width, traits: traits, renderer: renderer) }
  }

  private func layOut(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    let context = LayoutContext(traits: traits, renderer: renderer)
    context.textBytesLeft = Limits.textBytes
    let layout = try NodeLayout(root, in: context)
    let width: Double = try width.map { min($0, root.style.maxWidth ?? $0) } ?? layout.widths().natural
    let size = Size(
      width: try width.checked(in: Limits.extent, key: "width"), height: try layout.measure(width: width).height)
    var drawing = Drawing(checkedSize: size, background: try background.resolved(for: traits, key: "background"))
    try layout.place(in: drawing.bounds, Placement(safeArea: .everywhere), on: &drawing)
    return drawing
  }
}

extension LayoutNode.Style {
  /// Sets what the keys of a view say of its own box.
  mutating func take(_ layout: ViewDocument.Layout) {
    name = layout.id
    maxWidth = layout.maxWidth
    expands = layout.expands ?? false
    border = layout.border
    shadow = layout.boxShadow
    opacity = layout.opacity ?? 1
  }
}

/// Makes the node of a view, with what the views around it pass down.
private struct ViewBuilder {
  var runs: RunBuilder
  var attributes = TextAttributes()
  var key: String = ""

  func node(for view: ViewDocument) throws -> LayoutNode {
    var inner: ViewBuilder = self
    inner.attributes = view.attributes
    inner.attributes.inherit(from: attributes)
    inner.runs.isolates = view.isolate ?? runs.isolates
    var node = LayoutNode(content: try inner.stack(of: view.layout) ?? withKey(key) { try inner.leaf(view) })
    node.key = key
    node.style.take(view.layout)
    node.style.padding = view.insets ?? .zero
    node.style.width = view.width
    node.style.height = view.height
    node.style.background = view.background
    node.style.backdrop = Backdrop(
      image: try withKey(key) {
        try view.backgroundImage.map {
          try runs.image(at: $0, sampling: view.backgroundSampling, key: "backgroundImage")
        }
      },
      gradient: view.gradient, cornerRadius: view.cornerRadius ?? 0)
    return node
  }

  private func stack(of layout: ViewDocument.Layout) throws -> (any ViewContent)? {
    guard let (name, views) = layout.views else { return nil }
    try WorkBudget.spend(ViewDocument.work * Double(views.count), remedy: ViewDocument.remedyForWork)
    let nodes: [LayoutNode] = try views.enumerated().map { index, view in
      var builder: ViewBuilder = self
      builder.key += (key.isEmpty ? "" : ".") + "\(name)[\(index)]"
      try withKey(builder.key, view.validate)
      return try builder.node(for: view)
    }
    let arrangement: StackContent.Arrangement =
      layout.overlay != nil ? .overlay : layout.column != nil ? .column : layout.wraps == true ? .wrappingRow : .row
    return StackContent(arrangement, spacing: layout.spacing ?? 0, alignment: layout.align ?? .fill, views: nodes)
  }

  private func leaf(_ view: ViewDocument) throws -> any ViewContent {
    if let path = view.image {
      let image: Image = try runs.image(at: path, sampling: view.sampling, key: "image")
      var content = ImageContent(fills: view.imageMode != .fit, cornerRadius: 0, tint: view.tint) { _ in image }
      content.accessibilityName = attributes.accessibilityName
      return content
    }
    guard view.isLabel else { return StackContent(.column, spacing: 0, alignment: .fill, views: []) }
    let text: TextRecipe = try runs.recipe(for: view.content, or: view.runs)
    let token: TextRecipe? = try withKey("token") { try view.token.map { try runs.recipe(for: $0.runs) } }
    let fitting = TextFitting(
      maxLines: view.maxLines ?? 0, truncation: view.truncation ?? .tail, minimumScale: view.minimumScale ?? 1,
      verticalAlignment: view.verticalAlignment ?? .center)
    return LabelContent(name: key) { [attributes] traits in
      var fitting: TextFitting = fitting
      fitting.token = token?(traits)
      return PlainDecorator(label: text(traits).styled(attributes), fitting: fitting)
    }
  }
}
