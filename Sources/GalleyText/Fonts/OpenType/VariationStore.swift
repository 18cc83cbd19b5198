/// An ItemVariationStore with its DeltaSetIndexMap, at one place on the axes.
struct VariationStore {
  /// The most regions that are read: far more than any font has, and few enough that a broken one stays quick.
  private static let mostRegions: Int = 1_024

  private let store, indexMap: FontTable
  /// How much each region counts.
  private let scalars: [Double]

  /// Creates the store at `coordinates`, which are normalised, in 1/16,384.
  init(_ store: FontTable, indexMap: FontTable, coordinates: [Double]) {
    self.store = store
    self.indexMap = indexMap
    let regions: FontTable = store.table(at32: 2)
    let axisCount: Int = regions[0]
    scalars = (0..<min(regions[2], VariationStore.mostRegions)).map { region in
      coordinates.prefix(axisCount).enumerated().reduce(1) { scalar, axis in
        let record: FontTable = regions.advanced(by: 4 + 6 * (region * axisCount + axis.offset))
        let (start, peak, end) = (Double(record.int16(0)), Double(record.int16(2)), Double(record.int16(4)))
        guard start <= peak, peak <= end, start >= 0 || end <= 0, peak != 0, axis.element != peak else { return scalar }
        guard start < axis.element, axis.element < end else { return 0 }
        return scalar
          * (axis.element < peak ? (axis.element - start) / (peak - start) : (end - axis.element) / (end - peak))
      }
    }
  }

  func delta(_ index: Int) -> Double {
    let (outer, inner): (Int, Int) = place(of: index)
    let data: FontTable = outer < store[6] ? store.table(at32: 8 + 4 * outer) : .empty
    guard inner < data[0] else { return 0 }
    // The first deltas of a row take twice the bytes of the others.
    let narrow: Int = data[2] & 0x8000 == 0 ? 1 : 2
    let wideCount: Int = data[2] & 0x7FFF
    let regions: FontArray = data.array(countedAt: 4)
    let row: FontTable = regions.following.advanced(by: inner * narrow * (wideCount + regions.count))
    return regions.prefix(VariationStore.mostRegions).enumerated().reduce(0) { sum, region in
      guard region.element < scalars.count else { return sum }
      let offset: Int = narrow * (region.offset + min(region.offset, wideCount))
      return sum + scalars[region.element]
        * Double(row.signed(offset, size: region.offset < wideCount ? 2 * narrow : narrow))
    }
  }

  private func place(of index: Int) -> (outer: Int, inner: Int) {
    let isLong: Bool = indexMap.uint8(0) == 1
    let mapCount: Int = isLong ? indexMap.uint32(2) : indexMap[2]
    guard mapCount > 0 else { return (index >> 16, index & 0xFFFF) }
    let size: Int = ((indexMap.uint8(1) >> 4) & 3) + 1
    let innerBits: Int = (indexMap.uint8(1) & 15) + 1
    let entry: Int = indexMap.unsigned((isLong ? 6 : 4) + size * min(index, mapCount - 1), size: size)
    return (entry >> innerBits, entry & (1 << innerBits - 1))
  }
}
