/// Big-endian reads from a table of a font. A read past the end gives 0, so a broken font cannot crash them.
///
/// The font's data must outlive the value.
struct FontTable: BitwiseCopyable {
  let bytes: UnsafeBufferPointer<UInt8>

  static var empty: FontTable { FontTable(bytes: UnsafeBufferPointer(start: nil, count: 0)) }

  /// The 16-bit number at a byte offset.
  @inline(__always)
  subscript(offset: Int) -> Int { offset &+ 1 < bytes.count ? Int(bytes[offset]) << 8 | Int(bytes[offset &+ 1]) : 0 }

  func uint32(_ offset: Int) -> Int { self[offset] << 16 | self[offset + 2] }

  func advanced(by distance: Int) -> FontTable {
    distance < bytes.count ? FontTable(bytes: UnsafeBufferPointer(rebasing: bytes[distance...])) : .empty
  }

  /// The table that the 16-bit offset at `offset` points to. A null offset gives an empty table.
  func table(at offset: Int) -> FontTable { self[offset] == 0 ? .empty : advanced(by: self[offset]) }

  /// The index of the record whose first number is `key`, in a sorted array.
  func record(_ key: Int, from start: Int, count: Int, stride: Int) -> Int? {
    let index: Int = (0..<count).partitionPoint { self[start &+ $0 &* stride] >= key }
    return index < count && self[start + index * stride] == key ? index : nil
  }

  /// Reads this table as a Coverage table.
  func coverageIndex(of glyph: Int) -> Int? {
    switch self[0] {
    case 1: record(glyph, from: 4, count: self[2], stride: 2)
    case 2: rangeRecord(containing: glyph).map { self[$0 + 4] + glyph - self[$0] }
    default: nil
    }
  }

  /// Reads this table as a Class Definition table.
  func glyphClass(of glyph: Int) -> Int {
    switch self[0] {
    case 1: (self[2]..<self[2] + self[4]).contains(glyph) ? self[6 + 2 * (glyph - self[2])] : 0
    case 2: rangeRecord(containing: glyph).map { self[$0 + 4] } ?? 0
    default: 0
    }
  }

  private func rangeRecord(containing glyph: Int) -> Int? {
    let index: Int = (0..<self[2]).partitionPoint { self[6 &+ 6 &* $0] >= glyph }
    return index < self[2] && self[4 + 6 * index] <= glyph ? 4 + 6 * index : nil
  }
}
