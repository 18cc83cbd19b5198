/// The dark and light modules of a barcode, with the blank margin that a scanner needs around them.
package struct BarcodeShape: Sendable {
  /// What the code says.
  package let text: String
  /// Whether each module is dark, row by row.
  package let modules: [Bool]
  package let columns: Int
  /// The height of a row, in widths of a module, or nil for one row of bars that may have any height.
  package let rowHeight: Int?
  /// The width of the margin in modules. Bars have it only at their sides.
  package var quietZone: Int

  package init(text: String, modules: [Bool], columns: Int, rowHeight: Int?, quietZone: Int) {
    self.text = text
    self.modules = modules
    self.columns = columns
    self.rowHeight = rowHeight
    self.quietZone = quietZone
  }

  private var rows: Int { modules.count / columns }

  /// The width in modules, with the quiet zone.
  package var width: Double { Double(columns + 2 * quietZone) }
  /// The height in modules, with the quiet zone, or nil for bars.
  package var height: Double? { rowHeight.map { Double(rows * $0 + 2 * quietZone) } }

  /// How wide a module can be in a frame of `size`, in the same unit.
  package func moduleWidth(in size: Size) -> Double { min(size.width / width, size.height / (height ?? 0)) }

  /// The dark runs of each row. Every module has the same whole number of pixels, since a scanner reads bars by their
  /// widths. What that leaves over of `rect` is shared between the sides.
  func bars(inPixels rect: Rect) -> [Rect] {
    let exact: Double = moduleWidth(in: Size(width: rect.width, height: rect.height))
    return bars(in: rect, module: exact < 1 ? exact : exact.rounded(.down)) { $0.rounded(.down) }
  }

  /// The dark runs of each row, as large as `rect` allows.
  func bars(filling rect: Rect) -> [Rect] {
    bars(in: rect, module: moduleWidth(in: Size(width: rect.width, height: rect.height))) { $0 }
  }

  private func bars(in rect: Rect, module: Double, roundingMargins rounded: (Double) -> Double) -> [Rect] {
    let row: Double = rowHeight.map { Double($0) * module } ?? rect.height
    let left: Double = rect.x + rounded((rect.width - Double(columns) * module) / 2)
    let top: Double = rect.y + rounded((rect.height - Double(rows) * row) / 2)
    return (0..<rows).flatMap { index in
      modules[index * columns..<(index + 1) * columns].split(separator: false).map { run in
        Rect(
          x: left + Double(run.startIndex % columns) * module, y: top + Double(index) * row,
          width: Double(run.count) * module, height: row)
      }
    }
  }
}
