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
    FontTable.search(count) { key &- self[start &+ $0 &* stride] }
  }

  /// Probes as HarfBuzz does, so that both find the same records in an array that is out of order.
  @inline(__always)
  private static func search(_ count: Int, direction: (Int) -> Int) -> Int? {
    var (low, high): (Int, Int) = (0, count &- 1)
    while low <= high {
      let middle: Int = (low &+ high) >> 1
      let step: Int = direction(middle)
      if step == 0 { return middle }
      if step < 0 { high = middle &- 1 } else { low = middle &+ 1 }
    }
    return nil
  }

  /// Reads this table as a Coverage table, in which no glyph outside these bounds is found.
  var coverageBounds: (first: Int, last: Int) {
    let (stride, lastOffset): (Int, Int) = self[0] == 1 ? (2, 0) : (6, 2)
    var bounds: (first: Int, last: Int) = (.max, -1)
    // A glyph below all that the search meets on its way down, or above all on its way up, is not found.
    for direction in [-1, 1] {
      _ = FontTable.search(self[2]) { index in
        let (first, last): (Int, Int) = (self[4 + index * stride], self[4 + index * stride + lastOffset])
        bounds = (min(bounds.first, first), max(bounds.last, first, last))
        return direction
      }
    }
    return bounds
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
    FontTable.search(self[2]) { glyph < self[4 &+ 6 &* $0] ? -1 : glyph <= self[6 &+ 6 &* $0] ? 0 : 1 }.map {
      4 + 6 * $0
    }
  }
}
