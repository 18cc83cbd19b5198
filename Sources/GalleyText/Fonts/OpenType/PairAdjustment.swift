/// A pair adjustment positioning subtable.
struct PairAdjustment: BitwiseCopyable {
  /// What the subtable has for one first glyph: a PairSet, or a row of its classes.
  struct Row: BitwiseCopyable {
    fileprivate let records: FontTable
  }

  private let table: FontTable
  private let valueFormat1, valueSize, class2Count: Int
  let hasClasses: Bool

  init(_ table: FontTable) {
    let format: Int = table[0]
    self.table = table
    valueFormat1 = table[4]
    valueSize = 2 * valueFormat1.nonzeroBitCount
    class2Count = table[14]
    hasClasses = format == 2
  }

  var movesSecondGlyph: Bool { valueFormat2 != 0 }

  private var valueFormat2: Int { table[6] }
  private var classDef1: ClassDefinition { ClassDefinition(table.table(at: 8)) }
  private var classDef2: ClassDefinition { ClassDefinition(table.table(at: 10)) }
  private var class1Count: Int { table[12] }

  func row(of first: GlyphID, coverageIndex: Int) -> Row? {
    guard hasClasses else { return Row(records: table.table(coverageIndex, countedAt: 8)) }
    let class1: Int = classDef1.glyphClass(of: first)
    return class1 < class1Count ? Row(records: table.advanced(by: 16 + class1 * class2Count * valueSize)) : nil
  }

  func glyphClass(ofSecond glyph: GlyphID) -> Int { classDef2.glyphClass(of: glyph) }

  /// The first glyph's values, in a subtable that has none for the second. `column` is the second's class, or where
  /// there are none, the second itself.
  @inline(__always)
  func value(in row: Row, column: Int) -> ValueRecord? {
    guard !hasClasses else {
      guard column < class2Count else { return nil }
      return ValueRecord(
        fields: row.records.array(at: column &* valueSize, count: valueSize >> 1), format: valueFormat1, parent: table)
    }
    let pairValueCount: Int = row.records[0]
    let stride: Int = 2 &+ valueSize
    return row.records.record(column, from: 2, count: pairValueCount, stride: stride).map {
      ValueRecord(
        fields: row.records.array(at: 4 &+ $0 &* stride, count: valueSize >> 1), format: valueFormat1,
        parent: row.records)
    }
  }
}

/// The placements and advances of one glyph, and then the offsets of their Device or VariationIndex tables.
struct ValueRecord {
  private static var valueBits: Int { 0x0F }
  private static var variationIndexFormat: Int { 0x8000 }

  let fields: FontArray
  let format: Int
  /// What its offsets count from.
  let parent: FontTable

  var isZero: Bool { fields.allSatisfy { $0 == 0 } }

  /// Gives numbers that two records of one subtable share only if they move a glyph alike.
  func describe(_ add: (UInt32) -> Void) {
    let valueCount: Int = (format & ValueRecord.valueBits).nonzeroBitCount
    for (index, field) in fields.enumerated() {
      guard index >= valueCount && field != 0 else {
        add(UInt32(field))
        continue
      }
      // A Device table adjusts a font at one size in pixels. Galley shapes without a size, so only a VariationIndex
      // table matters.
      let device: FontTable = parent.advanced(by: field)
      let deltaFormat: Int = device[4]
      add(deltaFormat == ValueRecord.variationIndexFormat ? 1 : 0)
      if deltaFormat == ValueRecord.variationIndexFormat { add(UInt32(device.uint32(0))) }
    }
  }
}
