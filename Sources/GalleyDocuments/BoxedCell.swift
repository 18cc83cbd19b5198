/// A document's cell of one label that also has some of a view's keys, such as `id` or `border`.
struct BoxedCell: Renderable {
  let cell: AttributedCell
  let keys: ViewDocument.Layout

  func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try keys.hasOnlyName
      ? named(cell.drawing(width: width, traits: traits, renderer: renderer))
      : DocumentViews(root: node(for: traits)).drawing(width: width, traits: traits, renderer: renderer)
  }

  func drawing(width: Double?, scale: Double, traits: Traits, renderer: Renderer) throws -> Drawing {
    try keys.hasOnlyName
      ? named(cell.drawing(width: width, scale: scale, traits: traits, renderer: renderer))
      : drawing(width: width, traits: traits, renderer: renderer)
  }

  /// The cell's own drawing, with a region behind it that has its `id`.
  private func named(_ own: Drawing) -> Drawing {
    var drawing: Drawing = own
    drawing.hitMap.regions.insert(HitMap.Region(identifier: 0, name: keys.id, frame: drawing.bounds), at: 0)
    for index in drawing.texts.indices { drawing.texts[index].regionCount += 1 }
    return drawing
  }

  /// A view that has the cell's insets and all that is behind its text, around a label that has the rest.
  private func node(for traits: Traits) -> LayoutNode {
    let decorator: any Decorator = cell.decorator
    let insets: Insets = decorator.insets(traits)
    var fitting: TextFitting = decorator.fitting(traits)
    // Exclusions count from the cell's corner, and the label's are from its own.
    let left: Double = traits.resolvedDirection == .rightToLeft ? insets.trailing : insets.leading
    fitting.exclusions = fitting.exclusions.map {
      Exclusion($0.frame.moved(by: Point(x: -left, y: -insets.top)), cornerRadius: $0.cornerRadius)
    }
    let label = PlainDecorator(
      decorator.attributedTitle(traits), background: .clear, insets: .zero, fitting: fitting,
      leadingImage: decorator.leadingImage(traits), trailingImage: decorator.trailingImage(traits))
    var node = LayoutNode(content: LabelContent(name: "") { _ in label })
    node.key = ""
    node.style.take(keys)
    node.style.padding = insets
    node.style.height.length = cell.height.map(ViewLength.points) ?? .auto
    node.style.background = decorator.backgroundColor(traits)
    node.style.backdrop = decorator.backdrop(traits)
    return node
  }
}

extension ViewDocument.Layout {
  /// Whether the layout has no key but `id`, and so none that changes a picture.
  var hasOnlyName: Bool {
    var named = ViewDocument.Layout()
    named.id = id
    return self == named
  }
}
