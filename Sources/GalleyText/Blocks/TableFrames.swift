/// Where one flow has put a text's tables and their cells, along its lines from the left and across them.
struct TableFrames: Sendable {
  struct Frame {
    var left, right, top, bottom: Length
  }

  let tree: BlockTree
  /// The frames, by the index of their node. Only tables and cells have one.
  var frames: [Frame?]
  /// The width that the outermost tables need, with their indents.
  var naturalWidth: Length = .zero

  init(tree: BlockTree) {
    self.tree = tree
    frames = Array(repeating: nil, count: tree.nodes.count)
  }

  /// Where the content of a cell starts and ends.
  func room(inside cell: Int) -> (left: Length, right: Length)? {
    frames[cell].map { frame in
      let left: Length = frame.left + tree.nodes[cell].insets.left
      return (left, max(frame.right - tree.nodes[cell].insets.right, left))
    }
  }

  /// The room of the cell that `paragraph` is in, or nil if it is in none.
  func room(of paragraph: ParagraphIndex) -> (left: Length, right: Length)? { tree.cell(of: paragraph).flatMap(room) }

  /// Moves all that is inside `node` down.
  mutating func lowerContent(of node: Int, by distance: Length) {
    for index in node + 1..<tree.nodes[node].end {
      frames[index]?.top += distance
      frames[index]?.bottom += distance
    }
  }
}
