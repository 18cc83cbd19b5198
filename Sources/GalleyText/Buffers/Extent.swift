/// Where some consecutive values are in a buffer. Unlike a view it stays valid as the buffer grows, and unlike a
/// `Range` it can itself be kept in one.
struct Extent<Element: BitwiseCopyable>: BitwiseCopyable {
  var start: IndexOf<Element> = .first
  var end: IndexOf<Element> = .first

  var isEmpty: Bool { start == end }
  var count: Int { start.distance(to: end) }
}

extension Buffer where Index == IndexOf<Element> {
  subscript(extent: Extent<Element>) -> ValuesOf<Element> { view[Range(from: extent.start, to: extent.end)] }

  /// The extent of the values from `start` on.
  func extent(from start: Index) -> Extent<Element> { Extent(start: start, end: endIndex) }

  /// Appends `values`, which must not be a view of this buffer, and returns where they are.
  mutating func keep(_ values: ValuesOf<Element>) -> Extent<Element> {
    let start: Index = endIndex
    append(contentsOf: values)
    return extent(from: start)
  }
}

extension Buffer where Element: Equatable {
  /// Appends `element`, unless it is among the values from `start` on.
  mutating func appendIfNew(_ element: Element, from start: Index) {
    if !view(from: start).contains(element) { append(element) }
  }
}
