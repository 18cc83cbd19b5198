typealias UnitBuffer<Element: BitwiseCopyable> = Buffer<Int, Element>
typealias BufferOf<Element: BitwiseCopyable> = Buffer<IndexOf<Element>, Element>

/// A growing list of plain values, which a stage fills anew for each text in the same memory.
///
/// Unlike an `Array` it has one owner, so writing to it checks nothing but its capacity. Debug builds check every
/// index.
struct Buffer<Index: BufferIndex, Element: BitwiseCopyable>: ~Copyable {
  private var base: UnsafeMutablePointer<Element> = .nowhere
  private var capacity: Int = 0
  private(set) var count: Int = 0

  deinit { if capacity > 0 { base.deallocate() } }

  var isEmpty: Bool { count == 0 }
  var endIndex: Index { Index(offset: count) }
  var lastIndex: Index { Index(offset: count &- 1) }
  /// The last value, of which there must be one.
  var last: Element {
    unsafeAddress {
      assert(count > 0)
      return UnsafePointer(base + count - 1)
    }
    unsafeMutableAddress {
      assert(count > 0)
      return base + count - 1
    }
  }
  var byteCount: Int { capacity * MemoryLayout<Element>.stride }
  var view: BufferView<Index, Element> { BufferView(base: base, count: count) }
  var array: [Element] { Array(view) }
  var writer: BufferWriter<Index, Element> { BufferWriter(view: view) }

  subscript(index: Index) -> Element {
    unsafeAddress {
      assert(index.offset >= 0 && index.offset < count)
      return UnsafePointer(base + index.offset)
    }
    unsafeMutableAddress {
      assert(index.offset >= 0 && index.offset < count)
      return base + index.offset
    }
  }

  /// The values from `start` on.
  func view(from start: Index) -> BufferView<Index, Element> { BufferView(base: base, from: start, to: endIndex) }
  func writer(from start: Index) -> BufferWriter<Index, Element> { BufferWriter(view: view(from: start)) }

  /// - Complexity: Amortised O(1).
  @discardableResult
  mutating func append(_ element: Element) -> Index {
    let index: Int = count
    if index == capacity { grow(to: index &+ 1) }
    count = index &+ 1
    (base + index).initialize(to: element)
    return Index(offset: index)
  }

  /// Appends `values`, which must not be a view of this buffer.
  mutating func append<Other>(contentsOf values: BufferView<Other, Element>) {
    extend(by: values.count).address.initialize(from: values.address, count: values.count)
  }

  mutating func append(_ element: Element, count added: Int) {
    extend(by: added).address.initialize(repeating: element, count: added)
  }

  /// Adds values that are not set yet.
  mutating func extend(by added: Int) -> BufferWriter<Index, Element> {
    let start: Index = endIndex
    if count &+ added > capacity { grow(to: count &+ added) }
    count &+= added
    return writer(from: start)
  }

  /// Starts again with `count` values that are not set yet.
  mutating func refill(count: Int) -> BufferWriter<Index, Element> {
    removeAll()
    return extend(by: count)
  }

  mutating func removeAll() { count = 0 }

  /// Starts again with room for `expected` values, so that a long text is not copied at each doubling.
  mutating func removeAll(expecting expected: Int) {
    count = 0
    if expected > capacity { grow(to: expected) }
  }

  mutating func remove(from start: Index) {
    assert(start.offset >= 0 && start.offset <= count)
    count = start.offset
  }

  mutating func popLast() -> Element? {
    guard count > 0 else { return nil }
    count &-= 1
    return base[count]
  }

  @inline(never)
  private mutating func grow(to least: Int) {
    let leastBytes: Int = 512
    let smallBytes: Int = 16_384
    let larger: Int = max(least, (byteCount < smallBytes ? 4 : 2) * capacity, leastBytes / MemoryLayout<Element>.stride)
    let moved: UnsafeMutablePointer<Element> = .allocate(capacity: larger)
    moved.initialize(from: base, count: count)
    if capacity > 0 { base.deallocate() }
    base = moved
    capacity = larger
  }
}

/// The values of a buffer that is too large to copy, for as long as this object lives.
final class DetachedBuffer<Index: BufferIndex, Element: BitwiseCopyable> {
  private var buffer = Buffer<Index, Element>()

  /// Takes the memory of `source`, which is left empty.
  init(taking source: inout Buffer<Index, Element>) { swap(&buffer, &source) }

  var view: BufferView<Index, Element> { buffer.view }
}
