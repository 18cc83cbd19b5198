/// The one free bucket of every table that has no values yet. It is never written to.
@usableFromInline nonisolated(unsafe) let noKeys: UnsafeMutablePointer<UInt64> = {
  let keys: UnsafeMutablePointer<UInt64> = .allocate(capacity: 1)
  keys.initialize(to: .max)
  return keys
}()

/// A hash table from integers to plain values, for the lookups made once for each character or glyph.
///
/// It is several times as fast as `Dictionary`, which hashes with SipHash. `UInt64.max` is not a valid key.
@frozen @usableFromInline
package struct IntegerTable<Value: BitwiseCopyable>: ~Copyable {
  @usableFromInline var keys: UnsafeMutablePointer<UInt64>
  @usableFromInline var values: UnsafeMutablePointer<Value>
  @usableFromInline var mask: Int
  @usableFromInline package var count: Int = 0

  /// Creates an empty table, which takes no memory until it has a value.
  @inlinable
  package init() {
    keys = noKeys
    values = .nowhere
    mask = 0
  }

  @inlinable
  package init(capacity: Int) {
    assert(capacity > 1 && capacity.nonzeroBitCount == 1)
    let memory: UnsafeMutableRawPointer = .allocate(
      byteCount: capacity * (8 + MemoryLayout<Value>.stride), alignment: 16)
    keys = memory.initializeMemory(as: UInt64.self, repeating: .max, count: capacity)
    values = (memory + 8 * capacity).bindMemory(to: Value.self, capacity: capacity)
    mask = capacity - 1
  }

  deinit { if mask > 0 { keys.deallocate() } }

  @inlinable package var byteCount: Int { (mask + 1) * (8 + MemoryLayout<Value>.stride) }

  @inlinable @inline(__always)
  package subscript(key: UInt64) -> Value? {
    let index: Int = bucket(for: key)
    return keys[index] == key ? values[index] : nil
  }

  /// Sets the value of `key`.
  ///
  /// - Complexity: Amortised O(1).
  @inlinable
  package mutating func insert(_ value: Value, for key: UInt64) {
    assert(key != .max)
    if count &* 2 >= mask { grow() }
    let index: Int = bucket(for: key)
    if keys[index] != key { count &+= 1 }
    keys[index] = key
    (values + index).initialize(to: value)
  }

  /// Empties the table and keeps its memory.
  package mutating func removeAll() {
    if count > 0 { keys.update(repeating: .max, count: mask + 1) }
    count = 0
  }

  /// Where a lookup of `key` will first read, for a caller to prefetch.
  @inlinable
  package func addresses(of key: UInt64) -> (key: UnsafeRawPointer, value: UnsafeRawPointer) {
    (UnsafeRawPointer(keys + home(of: key)), UnsafeRawPointer(values + home(of: key)))
  }

  @inlinable
  func home(of key: UInt64) -> Int {
    Int(truncatingIfNeeded: ((key ^ key >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 36) & mask
  }

  @inlinable
  func bucket(for key: UInt64) -> Int {
    var index: Int = home(of: key)
    while keys[index] != key && keys[index] != .max { index = (index &+ 1) & mask }
    return index
  }

  @inlinable @inline(never)
  mutating func grow() {
    let leastCapacity: Int = 32
    let smallCapacity: Int = 4_096
    var larger = IntegerTable(capacity: max((mask + 1) * (mask < smallCapacity ? 4 : 2), leastCapacity))
    for index in 0..<mask &+ 1 where keys[index] != .max {
      let place: Int = larger.bucket(for: keys[index])
      larger.keys[place] = keys[index]
      (larger.values + place).initialize(to: values[index])
    }
    larger.count = count
    swap(&self, &larger)
  }
}

extension UnsafeMutablePointer {
  /// An aligned address for no values, which is never read.
  @inlinable package static var nowhere: UnsafeMutablePointer { UnsafeMutablePointer(bitPattern: 64).unsafelyUnwrapped }
}
