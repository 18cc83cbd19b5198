/// A cell document's views, ready to be laid out.
struct DocumentViews: Renderable {
  private var root: LayoutNode
  private var background: Color = .clear
  /// False for a cell of one label, whose text is cut as its own keys say.
  private var looksForLostText: Bool = false

  init(_ view: ViewDocument, images: ImageFolder?, chosenPaths: [String: String]) throws {
    let runs = RunBuilder(images: images, isolates: false, chosenPaths: chosenPaths)
    self.init(root: try ViewBuilder(runs: runs).node(for: view))
    looksForLostText = true
  }

  init(root own: LayoutNode) {
    root = own
    // As the drawing's own background, the colour costs nothing to draw.
    if root.style.backdrop.cornerRadius == 0 && root.style.opacity == 1 && root.style.rotation == 0 {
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
    let box = ViewBox(layout)
    let size: Size = try box.sizeOfCell(width: width)
    var drawing = Drawing(checkedSize: size, background: try background.resolved(for: traits, key: "background"))
    var placement = Placement(safeArea: .everywhere)
    placement.isHeightDefinite = box.hasDefiniteHeight
    try layout.place(in: drawing.bounds, placement, on: &drawing)
    if looksForLostText { drawing.findLostText(in: context) }
    return drawing
  }
}

extension LayoutNode.Style {
  /// Sets what the keys of a view say of its own box.
  mutating func take(_ layout: ViewDocument.Layout) {
    name = layout.id
    (width.least, width.most) = (layout.minWidth ?? .auto, layout.maxWidth ?? .auto)
    (height.least, height.most) = (layout.minHeight ?? .auto, layout.maxHeight ?? .auto)
    aspectRatio = layout.aspectRatio
    rotation = layout.rotation ?? 0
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
    node.style.width.length = view.width ?? .auto
    node.style.height.length = view.height ?? .auto
    (node.style.grow, node.style.shrink, node.style.basis) = (view.grow, view.shrink, view.basis ?? .auto)
    node.style.alignment = view.alignSelf
    node.style.margin = view.margin ?? EdgeLengths(0)
    node.style.position = view.position.map {
      EdgeLengths(
        top: $0.top ?? .auto, leading: $0.leading ?? .auto, bottom: $0.bottom ?? .auto, trailing: $0.trailing ?? .auto)
    }
    node.style.background = view.background ?? (view.code == nil ? nil : .white)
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
      layout.overlay != nil ? .overlay : layout.column != nil ? .column : layout.grid != nil ? .grid : .row
    var rules = StackContent.Rules()
    (rules.spacing, rules.lineSpacing) = (layout.spacing?.betweenViews ?? 0, layout.spacing?.betweenLines ?? 0)
    (rules.alignment, rules.justification) = (layout.align ?? .fill, layout.justify ?? .start)
    (rules.wraps, rules.lineAlignment) = (layout.wraps == true, layout.alignLines)
    return StackContent(arrangement, rules: rules, views: nodes)
  }

  private func leaf(_ view: ViewDocument) throws -> any ViewContent {
    if let path = view.image {
      let image: Image = try runs.image(at: path, sampling: view.sampling, key: "image")
      var content = ImageContent(fills: view.imageMode.map { $0 == .fill }, cornerRadius: 0, tint: view.tint) { _ in
        image
      }
      content.accessibilityName = attributes.accessibilityName
      return content
    }
    if let code = view.code {
      // The colour of the text around it is not passed down, since that may be white.
      var content = BarcodeContent(
        code, symbology: view.symbology ?? .qr, color: view.attributes.color ?? .black, hasQuietZone: view.insets == nil
      )
      content.displayName = key
      return content
    }
    guard view.isLabel else { return StackContent(.column, views: []) }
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
