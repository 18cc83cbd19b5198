/// The spans of a text. A single one, as each run starts with, takes no allocation.
@usableFromInline package struct SpanList: RandomAccessCollection, Hashable, Sendable {
  @usableFromInline package typealias Span = AttributedText.Span

  private static var firstCapacity: Int { 4 }

  @usableFromInline var single: Span?
  /// The spans where there are two or more. It is empty where `single` holds the only one.
  @usableFromInline var several: [Span]

  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { if case .some = single { 1 } else { several.count } }

  @usableFromInline package subscript(index: Int) -> Span { single ?? several[index] }

  /// Gives each span without copying it.
  @inline(__always)
  @inlinable package func withEach(_ body: (Borrowed<Span>) throws -> Void) rethrows {
    if let single { return try withUnsafePointer(to: single) { try body(Borrowed($0)) } }
    try several.withUnsafeBufferPointer { spans in
      guard let first = spans.baseAddress else { return }
      for index in spans.indices { try body(Borrowed(first + index)) }
    }
  }

  /// Adds a span, or makes the last one longer if it has the same attributes.
  package mutating func append(endingAt end: Int, _ attributes: consuming TextAttributes, origin: TextOrigin) {
    if let first = single.take() {
      several.reserveCapacity(SpanList.firstCapacity)
      several.append(first)
    } else if several.isEmpty {
      single = Span(end: end, attributes: attributes, origin: origin)
      return
    }
    let last: Int = several.count - 1
    if several[last].attributes.mayEqual(attributes) && several[last].attributes == attributes {
      several[last].end = end
      if several.count == 1 { single = several.popLast() }
    } else {
      several.append(Span(end: end, attributes: attributes, origin: origin))
    }
  }

  mutating func setOrigin(_ origin: TextOrigin) {
    if single?.origin.isKnown == false { single?.origin = origin }
    for index in several.indices where !several[index].origin.isKnown { several[index].origin = origin }
  }

  /// Changes the attributes of each span in place, and joins those that then have the same.
  @inline(__always)
  mutating func update(_ update: (inout TextAttributes) -> Void) {
    guard !several.isEmpty else { return single?.update(update) ?? () }
    var mayJoin: Bool = false
    several.withUnsafeMutableBufferPointer { spans in
      for index in spans.indices {
        spans[index].update(update)
        mayJoin = mayJoin || (index > 0 && spans[index].attributes.mayEqual(spans[index - 1].attributes))
      }
    }
    if mayJoin { join() }
  }

  @inline(never)
  private mutating func join() {
    let old: [Span] = several
    guard old.indices.dropFirst().contains(where: { old[$0].attributes == old[$0 - 1].attributes }) else { return }
    several = []
    for span in old { append(endingAt: span.end, span.attributes, origin: span.origin) }
  }
}

extension SpanList {
  /// Creates the list of a text with one set of attributes. An empty text has no span.
  @inline(__always)
  init(byteCount: Int, attributes: consuming TextAttributes) {
    self.init(single: byteCount == 0 ? nil : Span(end: byteCount, attributes: attributes), several: [])
  }

  init() { self.init(single: nil, several: []) }
}
