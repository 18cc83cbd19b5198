/// Big-endian reads from a table of a font. A read past the end gives 0, so a broken font cannot crash them.
///
/// The font's data must outlive the value.
package struct FontTable: BitwiseCopyable {
  private let start: UnsafePointer<UInt8>
  private let count: Int

  init(bytes: UnsafeBufferPointer<UInt8>) {
    self.init(start: bytes.baseAddress ?? UnsafePointer(UnsafeMutablePointer.nowhere), count: bytes.count)
  }

  private init(start: UnsafePointer<UInt8>, count: Int) {
    self.start = start
    self.count = count
  }

  package var bytes: UnsafeBufferPointer<UInt8> { UnsafeBufferPointer(start: start, count: count) }

  static var empty: FontTable { FontTable(start: UnsafeMutablePointer.nowhere, count: 0) }

  /// The 16-bit number at a byte offset.
  package subscript(offset: Int) -> Int {
    offset &+ 1 < count ? number(at: offset) : 0
  }

  private func number(at offset: Int) -> Int {
    assert(offset >= 0 && offset + 1 < count)
    return Int(UnsafeRawPointer(start).loadUnaligned(fromByteOffset: offset, as: UInt16.self).bigEndian)
  }

  /// A number that differs for any two parts of one table of a font: how many bytes are left to its end.
  var identity: UInt32 { UInt32(truncatingIfNeeded: count) }

  /// Whether both start at the same byte.
  package func isSame(as other: FontTable) -> Bool { start == other.start }

  package func int16(_ offset: Int) -> Int16 { Int16(truncatingIfNeeded: self[offset]) }
  package func uint32(_ offset: Int) -> Int { self[offset] << 16 | self[offset + 2] }

  package func uint8(_ offset: Int) -> Int { offset < bytes.count ? Int(bytes[offset]) : 0 }
  func unsigned(_ offset: Int, size: Int) -> Int { (offset..<offset + size).reduce(0) { $0 << 8 | uint8($1) } }
  func signed(_ offset: Int, size: Int) -> Int { (unsigned(offset, size: size) << (64 - 8 * size)) >> (64 - 8 * size) }

  package func advanced(by distance: Int) -> FontTable {
    UInt(bitPattern: distance) < UInt(bitPattern: count)
      ? FontTable(start: start + distance, count: count &- distance) : .empty
  }

  /// The table that the 16-bit offset at `offset` points to. A null offset gives an empty table.
  package func table(at offset: Int) -> FontTable { self[offset] == 0 ? .empty : advanced(by: self[offset]) }

  /// The table that the 24-bit offset at `offset` points to. A null offset gives an empty table.
  package func table(at24 offset: Int) -> FontTable { table(by: unsigned(offset, size: 3)) }
  /// The table that the 32-bit offset at `offset` points to. A null offset gives an empty table.
  package func table(at32 offset: Int) -> FontTable { table(by: uint32(offset)) }
  private func table(by distance: Int) -> FontTable { distance == 0 ? .empty : advanced(by: distance) }

  /// The `count` 16-bit numbers from a byte offset on.
  func array(at offset: Int, count: Int) -> FontArray { FontArray(table: advanced(by: offset), count: max(count, 0)) }

  /// The 16-bit numbers after the count that is at a byte offset.
  func array(countedAt offset: Int) -> FontArray { array(at: offset &+ 2, count: self[offset]) }

  /// The table that one of the offsets after the count at `offset` points to, or an empty one past their end.
  package func table(_ index: Int, countedAt offset: Int) -> FontTable {
    index < self[offset] ? table(at: offset &+ 2 &+ 2 &* index) : .empty
  }

  /// The index of the record whose first number is `key`, in a sorted array.
  func record(_ key: Int, from start: Int, count: Int, stride: Int) -> Int? {
    guard start &+ count &* stride <= self.count else {
      return FontTable.search(count) { key &- self[start &+ $0 &* stride] }
    }
    return FontTable.search(count) { key &- number(at: start &+ $0 &* stride) }
  }

  /// The index of the record whose range holds `key`, in a sorted array of records of three numbers, whose first two
  /// are the ends of a range.
  func range(with key: Int, from start: Int, count: Int) -> Int? {
    func search(by read: (Int) -> Int) -> Int? {
      FontTable.search(count) { key < read(start &+ 6 &* $0) ? -1 : key <= read(start &+ 6 &* $0 &+ 2) ? 0 : 1 }
    }
    return start &+ 6 &* count <= self.count ? search(by: number) : search { self[$0] }
  }

  /// A binary search that probes as HarfBuzz does, so that both find the same records in an array that is out of order.
  static func search(_ count: Int, direction: (Int) -> Int) -> Int? {
    var low: Int = 0
    var high: Int = count &- 1
    while low <= high {
      let middle: Int = (low &+ high) >> 1
      let step: Int = direction(middle)
      if step == 0 { return middle }
      if step < 0 { high = middle &- 1 } else { low = middle &+ 1 }
    }
    return nil
  }
}

/// Consecutive 16-bit numbers in a table of a font.
struct FontArray: RandomAccessCollection, BitwiseCopyable {
  fileprivate let table: FontTable
  let count: Int

  static var empty: FontArray { FontArray(table: .empty, count: 0) }

  var startIndex: Int { 0 }
  var endIndex: Int { count }
  /// What is stored after the last number.
  var following: FontTable { table.advanced(by: 2 &* count) }

  subscript(index: Int) -> Int { table[2 &* index] }
}
