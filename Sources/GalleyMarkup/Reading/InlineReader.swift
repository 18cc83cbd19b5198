/// Adds text and inline elements to the paragraph in hand.
struct InlineReader {
  let reader: BlockReader

  private var paragraph: ParagraphBuilder {
    get { reader.flow.paragraph }
    nonmutating _modify { yield &reader.flow.paragraph }
  }

  /// Adds some of the markup's own text, with its white space as `style` has it.
  func add(_ written: String, style: Style, isIsolated: Bool = false) {
    let attributes: TextAttributes = reader.attributes(of: style)
    guard style.showsText else { return paragraph.separateWords(attributes) }
    let spaces: InheritedValues.Spaces = style.text.spaces
    let keepsBreaks: Bool = spaces == .preserve || spaces == .preserveBreaks
    let keepsSpaces: Bool = spaces == .preserve || spaces == .preserveSpaces
    func isSpace(_ byte: UInt8) -> Bool { byte == 0x20 || byte == 0x09 || byte == 0x0C || byte == 0x0D }
    let text: String = SymbolFonts.shown(written, in: style.text.families.first)
    for (index, line) in Array(text.utf8).split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
      if index > 0 && keepsBreaks { paragraph.appendBreak(attributes) }
      if index > 0 && !keepsBreaks { paragraph.appendSpace(attributes, isNewline: true) }
      guard !keepsSpaces else {
        append(String(decoding: line, as: UTF8.self), style: style, isIsolated: isIsolated)
        continue
      }
      if line.first.map(isSpace) == true { paragraph.appendSpace(attributes) }
      append(
        String(decoding: line.split(whereSeparator: isSpace).joined(separator: [0x20]).map { $0 }, as: UTF8.self),
        style: style, isIsolated: isIsolated)
      if line.last.map(isSpace) == true { paragraph.appendSpace(attributes) }
    }
  }

  func add(_ node: StyledNode, inside parent: Style) throws {
    let style: Style = node.style
    let isItem: Bool = parent.box.display == .flex || parent.box.display == .inlineFlex
    let hasOwnWidth: Bool =
      style.display == .inlineBlock && (style.box.width?.length ?? style.box.minWidth?.length) != nil
    func separate(by sides: MarkupLength?...) {
      let isApart: Bool = isItem || (node.name != "img" && (style.box.floats || style.box.position == .outOfFlow))
      guard isApart || hasOwnWidth || node.name == "input" || sides.contains(where: { $0?.usualPoints ?? 0 >= 3 })
      else { return }
      // E-mail often gives the parent of such elements a font size of zero, in which a space would not show.
      var attributes: TextAttributes = (parent.showsText ? parent : style).attributes.forSurroundingText
      attributes.unbrokenGroup = parent.attributes.unbrokenGroup
      if isApart { paragraph.appendSpace(attributes) } else { paragraph.separateWords(attributes) }
    }
    let hasPill: Bool = style.box.background != nil
    separate(by: style.box.margin.left?.length, hasPill ? nil : style.box.padding.left)
    if style.text.isCombined && !parent.text.isCombined && paragraph.endsCombined {
      // In vertical text, two runs of `text-combine-upright` in a row would otherwise share one square.
      paragraph.append(AttributedText("\u{200B}", attributes: parent.attributes.forSurroundingText))
    }
    let plainRun: String? = plainLeftToRightText(of: node)
    let controls: (open: String, close: String)? = plainRun == nil ? bidiControls(for: style) : nil
    if let controls { paragraph.openIsolate(controls.open) }
    switch node.name {
    case "br": paragraph.appendBreak(style.attributes)
    case "wbr": add("\u{200B}", style: style)
    case "img": try add(image: node)
    case "ruby": try add(ruby: node)
    case _ where style.box.isWordMarker: try add(wordMarker: node)
    default:
      if let plainRun {
        add(plainRun, style: style, isIsolated: true)
      } else {
        try reader.add(node.children, style: style)
      }
    }
    if let controls { paragraph.closeIsolate(controls.close, parent.attributes.forSurroundingText) }
    separate(by: style.box.margin.right?.length, hasPill ? nil : style.box.padding.right)
  }

  /// Adds an `img` element, or its description where the image cannot be had.
  func add(image node: StyledNode) throws {
    let style: Style = node.style
    guard style.text.isVisible else { return }
    let description: String? = node.element.attributes["alt"]
    guard let image = try ImageSource.image(of: node.element, source: reader.source, load: reader.loadImage) else {
      paragraph.separateWords(style.attributes)
      add(description ?? "", style: style)
      return paragraph.separateWords(style.attributes)
    }
    var lengths = PictureLengths()
    let box: OwnValues = style.box
    (lengths.width, lengths.minWidth, lengths.maxWidth) = (
      box.width?.length, box.minWidth?.length, box.maxWidth?.length
    )
    (lengths.height, lengths.minHeight, lengths.maxHeight) = (
      box.height?.length, box.minHeight?.length, box.maxHeight?.length
    )
    lengths.cornerRadius = box.cornerRadius
    var picture = Picture(image)
    if case .cell(.middle) = box.verticalAlignment { picture.alignment = .center }
    picture.lengths = Shared(lengths)
    var attributes: TextAttributes = reader.attributes(of: style)
    attributes.accessibilityName = description.map(reader.source.string)
    paragraph.append(picture.styled(attributes))
  }

  private func append(_ text: String, style: Style, isIsolated: Bool) {
    guard !text.isEmpty else { return }
    let piece: AttributedText = reader.source.expand(text).styled(reader.attributes(of: style))
    let shown: AttributedText = style.text.transform.applied(to: piece, after: paragraph.last)
    paragraph.append(isIsolated ? shown.isolated() : shown)
  }

  /// The text of a left-to-right isolate, such as code, where that is one run which would take that direction by
  /// itself. Such text needs no bidi controls in the string.
  private func plainLeftToRightText(of node: StyledNode) -> String? {
    guard node.style.box.bidi == .isolate, node.style.text.direction?.isRightToLeft == false, node.children.count == 1,
      case .text(let text) = node.children[0], !text.utf8.contains(0x0A),
      reader.source.string(text).startsRightToLeft != true
    else { return nil }
    return text
  }

  private func bidiControls(for style: Style) -> (open: String, close: String)? {
    let isRightToLeft: Bool = style.text.direction?.isRightToLeft == true
    return switch style.box.bidi {
    case .normal: nil
    case .isolate: (isRightToLeft ? "\u{2067}" : "\u{2066}", "\u{2069}")
    case .plainText: ("\u{2068}", "\u{2069}")
    case .override: (isRightToLeft ? "\u{2067}\u{202E}" : "\u{2066}\u{202D}", "\u{202C}\u{2069}")
    }
  }

  /// Adds the marker of a list item from Microsoft Word. Word pads a marker with spaces in a font that Galley lacks, so
  /// those are dropped, and a tab goes to the paragraph's indent instead.
  private func add(wordMarker node: StyledNode) throws {
    let marker: AttributedText = try reader.text(of: node.children, style: node.style)
    let scalars: String.UnicodeScalarView = marker.string.unicodeScalars
    guard let first = scalars.firstIndex(where: { !$0.properties.isWhitespace }),
      let last = scalars.lastIndex(where: { !$0.properties.isWhitespace })
    else { return }
    paragraph.append(
      marker[first..<scalars.index(after: last)]
        + AttributedText("\t", attributes: node.style.attributes.forSurroundingText))
  }

  /// Adds a `ruby` element. Each `rt` goes with the text before it or, where several `rb` come first, with the one in
  /// its place. A base has room for one reading, so an `rtc` shows only where no `rt` does.
  private func add(ruby node: StyledNode) throws {
    var children: [StyledNode.Child] = node.children.flatMap { $0.node?.name == "rbc" ? $0.node?.children ?? [] : [$0] }
    let container: StyledNode? = node.nodes.contains { $0.name == "rt" } ? nil : node.nodes.first { $0.name == "rtc" }
    children.removeAll { $0.node?.name == "rtc" }
    let readings: [StyledNode] = container?.nodes.filter { $0.name == "rt" } ?? []
    if let container, readings.count <= 1 {
      return try add(base: children.filter { !$0.isBlank }, reading: container, style: node.style)
    }
    var bases: ArraySlice<[StyledNode.Child]> = []
    var isOpen: Bool = false
    for child in children + readings.map({ .node($0) }) {
      if let reading = child.node, reading.name == "rt" {
        try add(base: bases.popFirst() ?? [], reading: reading, style: node.style)
        isOpen = false
      } else if isOpen || child.node != nil || !child.isBlank {
        if isOpen && child.node?.name != "rb" { bases[bases.endIndex - 1].append(child) } else { bases.append([child]) }
        isOpen = child.node?.name != "rb"
      }
    }
    try reader.add(Array(bases.joined()), style: node.style)
  }

  private func add(base: [StyledNode.Child], reading node: StyledNode, style: Style) throws {
    let base: AttributedText = try reader.text(of: base, style: style)
    var reading: AttributedText = try reader.text(of: node.children, style: node.style)
    reading.updateAttributes { $0.highlight = nil }
    paragraph.append(reading.string.contains(where: \.isNewline) ? base : base.ruby(reading))
  }
}
