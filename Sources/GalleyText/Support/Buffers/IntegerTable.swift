/// A hash table from integers to plain values, for the lookups made once for each character or glyph.
///
/// It is several times as fast as `Dictionary`, which hashes with SipHash. `UInt64.max` is not a valid key.
@frozen @usableFromInline
package struct IntegerTable<Value: BitwiseCopyable>: ~Copyable {
  @usableFromInline var keys: UnsafeMutablePointer<UInt64>
  @usableFromInline var values: UnsafeMutablePointer<Value>
  @usableFromInline var mask: Int
  @usableFromInline package internal(set) var count: Int = 0

  @inlinable
  package init(capacity: Int = 32) {
    assert(capacity.nonzeroBitCount == 1)
    keys = .allocate(capacity: capacity)
    keys.initialize(repeating: .max, count: capacity)
    values = .allocate(capacity: capacity)
    mask = capacity - 1
  }

  deinit {
    keys.deallocate()
    values.deallocate()
  }

  @inlinable package var byteCount: Int { (mask + 1) * (8 + MemoryLayout<Value>.stride) }

  @inlinable @inline(__always)
  package subscript(key: UInt64) -> Value? {
    let index: Int = slot(for: key)
    return keys[index] == key ? values[index] : nil
  }

  /// Sets the value of `key`.
  ///
  /// - Complexity: Amortised O(1).
  @inlinable
  package mutating func insert(_ value: Value, for key: UInt64) {
    assert(key != .max)
    if count * 2 > mask { grow() }
    let index: Int = slot(for: key)
    if keys[index] != key { count += 1 }
    keys[index] = key
    (values + index).initialize(to: value)
  }

  /// Empties the table and keeps its memory.
  package mutating func removeAll() {
    keys.update(repeating: .max, count: mask + 1)
    count = 0
  }

  /// Where a lookup of `key` will first read, for a caller to prefetch.
  @inlinable @inline(__always)
  package func addresses(of key: UInt64) -> (key: UnsafeRawPointer, value: UnsafeRawPointer) {
    (UnsafeRawPointer(keys + home(of: key)), UnsafeRawPointer(values + home(of: key)))
  }

  @inlinable @inline(__always)
  func home(of key: UInt64) -> Int {
    Int(truncatingIfNeeded: ((key ^ key >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 36) & mask
  }

  @inlinable @inline(__always)
  func slot(for key: UInt64) -> Int {
    var index: Int = home(of: key)
    while keys[index] != key && keys[index] != .max { index = (index &+ 1) & mask }
    return index
  }

  @inlinable
  mutating func grow() {
    var larger = IntegerTable(capacity: (mask + 1) * 2)
    for index in 0...mask where keys[index] != .max { larger.insert(values[index], for: keys[index]) }
    swap(&self, &larger)
  }
}
