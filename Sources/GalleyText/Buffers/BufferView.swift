/// A value for each UTF-16 unit of a text.
typealias PerUnit<Element: BitwiseCopyable> = BufferView<Int, Element>
/// A view whose index is an `IndexOf` its own element type.
typealias ValuesOf<Element: BitwiseCopyable> = BufferView<IndexOf<Element>, Element>

/// Reads plain values that a `Buffer` or a `Block` owns, without counting references. A slice keeps its indices.
///
/// It is valid until that buffer changes, or that block is freed. Debug builds check every index.
package struct BufferView<Index: BufferIndex, Element: BitwiseCopyable>: RandomAccessCollection, BitwiseCopyable,
  @unchecked Sendable
{
  let base: UnsafePointer<Element>
  package let startIndex: Index
  package let endIndex: Index

  init(base: UnsafePointer<Element>, from start: Index, to end: Index) {
    self.base = base
    startIndex = start
    endIndex = end
  }

  init(base: UnsafePointer<Element>, count: Int) {
    self.init(base: base, from: Index(offset: 0), to: Index(offset: count))
  }

  /// No values.
  init() { self.init(base: UnsafeMutablePointer<Element>.nowhere, count: 0) }

  package var count: Int { endIndex.offset &- startIndex.offset }
  package var indices: Range<Index> { Range(uncheckedBounds: (startIndex, endIndex)) }
  /// The index of the last value, of which there must be one.
  var lastIndex: Index { index(before: endIndex) }

  package func index(after index: Index) -> Index { Index(offset: index.offset &+ 1) }
  package func index(before index: Index) -> Index { Index(offset: index.offset &- 1) }

  package subscript(index: Index) -> Element {
    unsafeAddress {
      assert(index.offset >= startIndex.offset && index.offset < endIndex.offset)
      return base + index.offset
    }
  }

  package subscript(range: Range<Index>) -> BufferView {
    assert(range.lowerBound >= startIndex && range.upperBound <= endIndex)
    return BufferView(base: base, from: range.lowerBound, to: range.upperBound)
  }

  func borrow(_ index: Index) -> Borrowed<Element> {
    assert(indices.contains(index))
    return Borrowed(base + index.offset)
  }

  func slice(from start: Index, count: Int) -> BufferView {
    self[Range(uncheckedBounds: (start, Index(offset: start.offset &+ count)))]
  }

  /// The eight bytes from `index` on as one integer, so that several values can be tested at once.
  func word(at index: Index) -> UInt64 {
    assert(index >= startIndex && index.offset + UInt64.bitWidth / 8 / MemoryLayout<Element>.stride <= endIndex.offset)
    return UnsafeRawPointer(base + index.offset).loadUnaligned(as: UInt64.self)
  }

  /// The address of the first value, for a C library.
  var address: UnsafePointer<Element> { base + startIndex.offset }

  package func makeIterator() -> Iterator { Iterator(current: address, end: base + endIndex.offset) }

  package struct Iterator: IteratorProtocol {
    var current: UnsafePointer<Element>
    let end: UnsafePointer<Element>

    package mutating func next() -> Element? {
      guard current != end else { return nil }
      defer { current += 1 }
      return current.pointee
    }

    /// The next value, of which there must be one.
    mutating func take() -> Element {
      assert(current < end)
      defer { current += 1 }
      return current.pointee
    }
  }
}

/// Reads and writes a fixed number of values. Like a `BufferView`, it is valid until their owner changes or is freed.
package struct BufferWriter<Index: BufferIndex, Element: BitwiseCopyable>: BitwiseCopyable {
  let view: BufferView<Index, Element>

  subscript(index: Index) -> Element {
    unsafeAddress { UnsafePointer(address(of: index)) }
    nonmutating unsafeMutableAddress { address(of: index) }
  }

  /// Sets one value from another's memory, which is quicker than field by field.
  func copy(_ source: Borrowed<Element>, to index: Index) {
    UnsafeMutableRawPointer(address(of: index)).copyMemory(
      from: source.address, byteCount: MemoryLayout<Element>.stride)
  }

  /// Sets as many values from `index` on as `values` has.
  func store<Values: SIMD & BitwiseCopyable>(_ values: Values, at index: Index) where Values.Scalar == Element {
    assert(index.offset + values.scalarCount <= view.endIndex.offset)
    UnsafeMutableRawPointer(address(of: index)).storeBytes(of: values, as: Values.self)
  }

  var cursor: BufferCursor<Element> { cursor(at: view.startIndex) }

  func cursor(at index: Index) -> BufferCursor<Element> {
    BufferCursor(next: UnsafeMutablePointer(mutating: view.base + index.offset), end: address + view.count)
  }

  func sort(by areInOrder: (Element, Element) -> Bool) {
    var values = UnsafeMutableBufferPointer(start: address, count: view.count)
    values.sort(by: areInOrder)
  }

  func reverse() {
    var values = UnsafeMutableBufferPointer(start: address, count: view.count)
    values.reverse()
  }

  /// The address of the first value, for a C library.
  var address: UnsafeMutablePointer<Element> { UnsafeMutablePointer(mutating: view.address) }

  private func address(of index: Index) -> UnsafeMutablePointer<Element> {
    assert(index.offset >= view.startIndex.offset && index.offset < view.endIndex.offset)
    return UnsafeMutablePointer(mutating: view.base + index.offset)
  }
}

/// Writes the values of a `BufferWriter` one after another.
struct BufferCursor<Element: BitwiseCopyable> {
  fileprivate var next: UnsafeMutablePointer<Element>
  fileprivate let end: UnsafeMutablePointer<Element>

  mutating func write(_ value: Element) {
    assert(next < end)
    next.initialize(to: value)
    next += 1
  }
}

extension Array where Element: BitwiseCopyable {
  func withView<Result>(_ body: (PerUnit<Element>) throws -> Result) rethrows -> Result {
    try withUnsafeBufferPointer {
      try body(BufferView(base: $0.baseAddress ?? BufferView<Int, Element>().base, count: count))
    }
  }
}

extension String {
  func withByteView<Result>(_ body: (BufferView<Int, UInt8>) -> Result) -> Result {
    var string: String = self
    return string.withUTF8 { body(BufferView(base: $0.baseAddress ?? BufferView<Int, UInt8>().base, count: $0.count)) }
  }
}
