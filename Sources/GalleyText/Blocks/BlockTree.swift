/// The blocks of a text at one scale, as the tree that its paragraphs' paths stand for.
///
/// Paragraphs flow in a *container*, which is the label or a cell of a table. A block that is no table only indents its
/// paragraphs and adds space above and below them, so the stages that break lines need not know of it.
final class BlockTree: Sendable {
  struct Node {
    let style: BlockStyle
    let parent: Int?
    var paragraphs: Range<ParagraphIndex>
    /// The index after its last descendant. The nodes are in the order of the text, each before its children.
    var end: Int
    /// The size of font that its lengths go by, in points.
    let em: Double
    let isRightToLeft: Bool
    /// How far its box stands from the sides of its container, and how far its content does.
    var outer = Indents()
    var inner = Indents()
    /// Its borders and padding together.
    var insets = BoxSides(all: Length.zero)

    var table: TableStyle? { if case .table(let table) = style.role { table } else { nil } }
    var cell: TableCellStyle? { if case .cell(let cell) = style.role { cell } else { nil } }
  }

  /// The distances from the two sides of a container.
  struct Indents {
    var left: Length = .zero
    var right: Length = .zero

    func start(isRightToLeft: Bool) -> Length { isRightToLeft ? right : left }
  }

  let nodes: [Node]
  let scale: Double
  /// The innermost node of each paragraph, and the innermost cell.
  private let innermost, cells: [Int?]
  let hasTables: Bool

  init(nodes: [Node], innermost: [Int?], scale: Double) {
    self.nodes = nodes
    self.innermost = innermost
    self.scale = scale
    var cellOfNode: [Int?] = []
    for (index, node) in nodes.enumerated() {
      cellOfNode.append(node.cell != nil ? index : node.parent.flatMap { cellOfNode[$0] })
    }
    cells = innermost.map { $0.flatMap { cellOfNode[$0] } }
    hasTables = nodes.contains { $0.table != nil }
  }

  func node(of paragraph: ParagraphIndex) -> Int? { innermost[paragraph.offset] }
  func cell(of paragraph: ParagraphIndex) -> Int? { cells[paragraph.offset] }

  func children(of parent: Int) -> some Sequence<Int> {
    sequence(first: parent + 1) { [nodes] in nodes[$0].end }.prefix { [nodes] in $0 < nodes[parent].end }
  }

  /// The nodes that `paragraph` is in, from the innermost, as far as the cell `container` or the label.
  private func path(of paragraph: ParagraphIndex, inside container: Int?) -> [Int] {
    guard let first = node(of: paragraph) else { return [] }
    return Array(sequence(first: first) { self.nodes[$0].parent }.prefix { $0 != container })
  }

  /// The outermost table in `container` that holds `paragraph`.
  func table(around paragraph: ParagraphIndex, inside container: Int?) -> Int? {
    cell(of: paragraph) == container ? nil : path(of: paragraph, inside: container).last { nodes[$0].table != nil }
  }

  /// The borders and padding above and below `paragraph`, or the table that holds it, at an edge of its container.
  func insets(around paragraph: ParagraphIndex, inside container: Int?) -> (top: Length, bottom: Length) {
    path(of: paragraph, inside: container).reversed().prefix { nodes[$0].table == nil }.reduce((.zero, .zero)) {
      // Between paragraphs, the background of a code block reaches into its margins. At the edge of a container there
      // is no margin, so it needs room of its own.
      let ground = Length(points: nodes[$1].style.role == .code ? BlockStyle.codeOverhang * nodes[$1].em : 0)
      return ($0.0 + nodes[$1].insets.top + ground, $0.1 + nodes[$1].insets.bottom + ground)
    }
  }
}

extension MarkupLength {
  /// The length in a text that is shrunk by `scale`, whose `em` has been shrunk already. It is never negative.
  func length(em: Double, scale: Double, of width: Length = .zero) -> Length {
    Length(points: min(max(points * scale + ems * em + share * width.points, 0), Limits.extent.upperBound))
  }
}
