extension BufferWriter {
  /// Puts the parts of a line in the order in which they stand from left to right (rule L2 of the bidi algorithm).
  func reorder(byLevel level: (Element) -> UInt8) {
    guard view.count > 1 else { return }
    var least: UInt8 = view.reduce(0) { max($0, level($1)) }
    while least > 0 {
      var start: Index = view.startIndex
      while start < view.endIndex {
        var end: Index = start
        while end < view.endIndex && level(self[end]) >= least { end = view.index(after: end) }
        if start.distance(to: end) > 1 { BufferWriter(view: view[start..<end]).reverse() }
        start = view.index(after: end)
      }
      least -= 1
    }
  }
}
