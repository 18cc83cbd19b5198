/// Turns styled elements into the paragraphs of one label. It reads blocks itself, and leaves inline content to
/// `InlineReader` and tables to `TableReader`.
final class BlockReader {
  let source: MarkupSource
  let loadImage: MarkupReader.ImageLoader
  var flow = BlockFlow()
  /// The address of the link that is being read.
  private var link: String?
  /// The place of each item in the lists that have been met.
  private var items: [ObjectIdentifier: ListNumbering.Item] = [:]

  init(source: MarkupSource, loadImage: @escaping MarkupReader.ImageLoader) {
    self.source = source
    self.loadImage = loadImage
  }

  /// The attributes of text in `style`, with the address of its link.
  func attributes(of style: Style) -> TextAttributes {
    guard let link else { return style.attributes }
    var attributes: TextAttributes = style.attributes
    attributes.link = link
    return attributes
  }

  /// Returns the text of `children` on its own.
  func text(of children: [StyledNode.Child], style: Style) throws -> AttributedText {
    let outer: BlockFlow = exchange(&flow, with: BlockFlow())
    defer { flow = outer }
    try add(children, style: style)
    return try flow.finish()
  }

  /// Adds what is in an element of `style`.
  func add(_ children: [StyledNode.Child], style: Style) throws {
    var rest: ArraySlice<StyledNode.Child> = children[...]
    while let child = rest.first {
      // Rows or cells that have no table around them make one.
      let parts: ArraySlice<StyledNode.Child> =
        child.node?.style.display.isInTable == true
        ? rest.prefix { $0.node?.style.display.isInTable ?? $0.isBlank } : []
      rest = rest.dropFirst(max(parts.count, 1))
      let outer: String? = link
      defer { link = outer }
      if let node = child.node, node.name == "a", let address = node.element.attributes["href"] {
        link = source.string(address)
      }
      switch child {
      case _ where !parts.isEmpty: try TableReader(reader: self).add(looseParts: Array(parts), style: style)
      case .text(let text): InlineReader(reader: self).add(text, style: style)
      case .node(let node) where node.style.display.isInline || node.name == "br":
        try InlineReader(reader: self).add(node, inside: style)
      case .node(let node) where node.style.display == .table: try TableReader(reader: self).add(node, inside: style)
      case .node(let node): try add(block: node, inside: style)
      }
    }
  }

  /// Adds a block with its margins, whose content is what `addContent` adds, or else its children.
  func add(block node: StyledNode, inside parent: Style, content addContent: (() throws -> Void)? = nil) throws {
    try withMargins(of: node) {
      if node.name == "img" {
        try add(image: node, inside: parent)
      } else if node.style.hugs && addContent == nil && !node.isBlank {
        try TableReader(reader: self).add(hugging: node, inside: parent)
      } else if node.style.display == .listItem {
        try add(item: node)
      } else if ListNumbering.isList(node.element) {
        try add(list: node)
      } else {
        let (style, margins): (BlockStyle?, BlockFlow.InnerMargins) = BlockReader.style(of: node)
        if style != nil { flow.open(style, margins: margins) }
        if style?.role == .rule { flow.paragraph.append(AttributedText("\u{200B}", attributes: node.style.attributes)) }
        if let addContent { try addContent() } else { try add(node.children, style: node.style) }
        let height: Double =
          (node.style.box.height?.length?.usualPoints).flatMap { node.isBlank || node.name == "hr" ? $0 : nil } ?? 0
        // An empty block still shows its borders and its background. Without those, its height is a gap.
        let isPainted: Bool = style?.box?.value.isPainted == true
        if style != nil { flow.close(placeholder: isPainted ? height : nil, attributes: node.style.attributes) }
        if !isPainted && flow.paragraph.isEmpty { flow.endParagraph(margin: MarkupLength(points: min(height, 100))) }
      }
    }
  }

  /// Runs `addContent` between the margins of a block, and with the format of its paragraphs.
  func withMargins(of node: StyledNode, _ addContent: () throws -> Void) rethrows {
    // Galley's own rule stands in the middle of an empty line, and so needs no margins. One that a page draws does.
    let usual = MarkupLength(ems: node.name == "hr" && node.style.boxStyle.isPainted ? 0.6 : 0)
    flow.endParagraph(margin: node.style.box.margin.top?.length ?? usual)
    let outer: ParagraphFormat = exchange(&flow.format, with: node.style.paragraph)
    try addContent()
    flow.endParagraph(margin: node.style.box.margin.bottom?.length ?? usual)
    flow.format = outer
  }

  /// Where a block that is narrower than its parent stands.
  static func alignment(of node: StyledNode, inside parent: Style) -> TextAlignment? {
    let margin: BoxSides<OwnValues.Extent?> = node.style.box.margin
    if node.style.box.display.isInline { return parent.paragraph.alignment }
    if margin.left == .auto { return margin.right == .auto ? .center : .right }
    return margin.right == .auto ? .left : parent.text.alignment.movesBlocks ? parent.text.alignment.text : nil
  }

  /// The block that an element makes, or nil if it only holds paragraphs.
  private static func style(of node: StyledNode) -> (BlockStyle?, BlockFlow.InnerMargins) {
    var box: BoxStyle = node.style.boxStyle
    var hasOwnBorder: Bool { node.style.box.borderStyles.all.contains { $0 != nil } }
    // A quote, code and a rule have their own look, unless the page gives them another.
    switch node.name {
    case "blockquote" where !hasOwnBorder && !box.isPainted: return (BlockStyle(.quote, indent: 1), .vanish)
    case "pre" where !box.isPainted: return (BlockStyle(.code, indent: 0.6), .vanish)
    case "hr" where !hasOwnBorder && !box.isPainted: return (BlockStyle(.rule), .vanish)
    case "dd" where node.style.box.margin.left == nil && !box.isPainted: return (BlockStyle(.plain, indent: 1), .vanish)
    case "pre" where node.style.box.padding.left == nil: box.padding = BoxSides(all: MarkupLength(ems: 0.6))
    default: break
    }
    if node.style.display.isInTable { box.margin = BoxSides(all: .zero) }
    guard box != BoxStyle() else { return (nil, .collapse) }
    let hasEdge: Bool = box.isPainted || box.padding.top != .zero || box.padding.bottom != .zero
    return (BlockStyle(.plain, box: box), hasEdge ? .stayInside : .collapse)
  }

  private func add(image node: StyledNode, inside parent: Style) throws {
    flow.format.alignment = BlockReader.alignment(of: node, inside: parent) ?? .start
    try InlineReader(reader: self).add(image: node)
  }

  private func add(list node: StyledNode) throws {
    let numbering = ListNumbering(node, source: source)
    items.merge(numbering.items) { $1 }
    flow.open(BlockReader.listBox(of: node), margins: .vanish)
    for group in numbering.groups {
      // What a list holds beside its items lines up with their text.
      if !group.holdsItems { flow.open(BlockStyle(.plain, indent: numbering.indent), margins: .collapse) }
      try add(group.children, style: node.style)
      if !group.holdsItems { flow.close() }
    }
    flow.close()
  }

  private func add(item node: StyledNode) throws {
    let item: ListNumbering.Item = items.removeValue(forKey: ObjectIdentifier(node)) ?? ListNumbering.item(alone: node)
    var attributes: TextAttributes = (node.markerStyle ?? node.style).attributes.forSurroundingText
    // An item that needs no room for a marker keeps the margins that its page gives it.
    let around: [BlockStyle] = [
      item.level > 0 ? BlockStyle(.plain, indent: Double(item.level) * item.indent) : nil,
      item.indent == 0 ? BlockReader.style(of: node).0 : BlockReader.listBox(of: node),
    ].compactMap { $0 }
    for style in around { flow.open(style, margins: .vanish) }
    if node.style.text.hasMarkerInside, let marker = item.marker {
      flow.open(nil, margins: .vanish)
      flow.paragraph.append(AttributedText(marker, attributes: attributes))
      flow.paragraph.appendSpace(attributes)
    } else {
      if let direction = flow.format.direction { attributes.updateRelativeStyle { $0.direction = direction } }
      let marker: AttributedText? = item.marker.map { AttributedText($0 + "\t", attributes: attributes) }
      flow.open(BlockStyle(.item, indent: item.indent), margins: .vanishIfShort, marker: marker)
    }
    try add(node.children, style: node.style)
    for _ in 0...around.count { flow.close() }
  }

  /// The box of a list or an item that is painted. Their margins and padding are otherwise the room for markers, which
  /// Galley measures itself.
  private static func listBox(of node: StyledNode) -> BlockStyle? {
    var box: BoxStyle = node.style.boxStyle
    box.margin = BoxSides(all: .zero)
    return box.isPainted ? BlockStyle(.plain, box: box) : nil
  }
}

extension OwnValues.Display {
  var isRowGroup: Bool { self == .headerGroup || self == .rowGroup || self == .footerGroup }
  var isInTable: Bool { isRowGroup || self == .row || self == .cell }
}
