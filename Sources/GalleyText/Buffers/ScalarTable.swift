/// A value for each Unicode scalar, in pages that are made on first use.
///
/// Neighbouring scalars share cache lines and a lookup never probes, which makes it faster than a hash table
/// where caches are cold, as they are after an image has been encoded.
struct ScalarTable<Value: BitwiseCopyable>: ~Copyable {
  private static var pageSize: Int { 256 }
  private static var pageCount: Int { 0x10000 / pageSize }
  /// How many pages are allocated with the table. Text in an alphabet needs only a few, while text in ideographs soon
  /// needs eighty, which come in slabs.
  private static var firstPages: Int { 3 }
  private static var pagesInSlab: Int { 16 }

  private let pages: UnsafeMutablePointer<UnsafeMutablePointer<Value>>
  /// Stands in for every page that has not been made.
  private let blank: UnsafeMutablePointer<Value>
  /// The memory of the pages after the `firstPages`. Those first ones share an allocation with `blank`.
  private var slabs = Buffer<Int, UnsafeMutablePointer<Value>>()
  private var madePages: Int = 0
  private var supplementary = IntegerTable<Value>()

  /// Creates a table in which every scalar has the value `absent` until it is set.
  init(absent: Value) {
    let indexBytes: Int = Self.pageCount * MemoryLayout<UnsafeRawPointer>.stride
    let firstValues: Int = (1 + Self.firstPages) * Self.pageSize
    let memory: UnsafeMutableRawPointer = .allocate(
      byteCount: indexBytes + firstValues * MemoryLayout<Value>.stride, alignment: 16)
    blank = (memory + indexBytes).bindMemory(to: Value.self, capacity: firstValues)
    blank.initialize(repeating: absent, count: Self.pageSize)
    pages = memory.initializeMemory(as: UnsafeMutablePointer<Value>.self, repeating: blank, count: Self.pageCount)
  }

  deinit {
    for slab in slabs.view { slab.deallocate() }
    pages.deallocate()
  }

  var byteCount: Int {
    let heldPages: Int = 1 + Self.firstPages + slabs.count * Self.pagesInSlab
    return 8 * Self.pageCount + heldPages * Self.pageSize * MemoryLayout<Value>.stride + supplementary.byteCount
  }

  /// Lets a loop read the values of the Basic Multilingual Plane. It also sees values that are set after it was made.
  /// The table must outlive it.
  struct Reader: BitwiseCopyable {
    fileprivate let pages: UnsafeMutablePointer<UnsafeMutablePointer<Value>>

    @inline(__always)
    subscript(unit: UInt16) -> Value { pages[Int(unit) / pageSize][Int(unit) % pageSize] }

    func borrow(_ unit: UInt16) -> Borrowed<Value> { Borrowed(pages[Int(unit) / pageSize] + Int(unit) % pageSize) }

    /// The values of ASCII and Latin-1. The view is valid only until one of them is set, which may replace the page.
    var firstPage: BufferView<Int, Value> { BufferView(base: pages[0], count: pageSize) }
  }

  var reader: Reader { Reader(pages: pages) }

  @inline(__always)
  subscript(scalar: UInt32) -> Value {
    scalar <= 0xFFFF ? reader[UInt16(truncatingIfNeeded: scalar)] : supplementary[UInt64(scalar)] ?? blank[0]
  }

  @inline(__always)
  mutating func set(_ value: Value, for scalar: UInt32) {
    guard scalar <= 0xFFFF else { return supplementary.insert(value, for: UInt64(scalar)) }
    ownPage(Int(scalar) / Self.pageSize)[Int(scalar) % Self.pageSize] = value
  }

  /// Sets the values of all the scalars that share a page with `unit`.
  mutating func setPage(of unit: UInt16, to value: (UInt32) -> Value) {
    let page: Int = Int(unit) / Self.pageSize
    let values: UnsafeMutablePointer<Value> = ownPage(page)
    for index in 0..<Self.pageSize { values[index] = value(UInt32(truncatingIfNeeded: page &* Self.pageSize &+ index)) }
  }

  /// A page that may be written to, which is made if it was still the shared blank one.
  private mutating func ownPage(_ page: Int) -> UnsafeMutablePointer<Value> {
    if pages[page] == blank { pages[page] = makePage() }
    return pages[page]
  }

  @inline(never)
  private mutating func makePage() -> UnsafeMutablePointer<Value> {
    var page: UnsafeMutablePointer<Value> = blank + min(1 + madePages, Self.firstPages) * Self.pageSize
    if madePages >= Self.firstPages {
      let place: Int = (madePages - Self.firstPages) % Self.pagesInSlab
      if place == 0 { slabs.append(.allocate(capacity: Self.pagesInSlab * Self.pageSize)) }
      page = slabs[slabs.lastIndex] + place * Self.pageSize
    }
    page.initialize(from: blank, count: Self.pageSize)
    madePages += 1
    return page
  }
}
