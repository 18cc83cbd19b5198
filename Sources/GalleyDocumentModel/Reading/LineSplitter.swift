/// Takes each line for one cell, whatever it holds, so that each gets one answer.
package struct LineSplitter: CellSplitter {
  private var bytes: [UInt8] = []
  private var position: Int = 0
  /// The index up to which the next line is known to have no end.
  private var scanned: Int = 0
  private var index: Int = 0
  private var isTooLong: Bool = false
  private var isFinished: Bool = false

  package init() {}

  package var pendingByteCount: Int { bytes.count - position }
  package var isHoldingBack: Bool { false }
  package func stopHoldingBack() {}
  package mutating func finish() { isFinished = true }

  package mutating func append(_ more: [UInt8]) {
    if scanned - position > Limits.cellBytes {
      isTooLong = true
      position = scanned
    }
    bytes.removeFirst(position)
    scanned -= position
    position = 0
    bytes += more
  }

  package mutating func next() -> RawCell? {
    scanned = bytes[scanned...].firstIndex(of: 0x0A) ?? bytes.count
    guard scanned < bytes.count || (isFinished && position < scanned) else { return nil }
    let found: [RawCell] = isTooLong ? [] : DocumentSplitter.cells(in: Array(bytes[position..<scanned]))
    let fault: GalleyError =
      exchange(&isTooLong, with: false)
      ? GalleyError(.limitExceeded, "the cell is over the limit of 64 MB of JSON")
      : .syntax("a line must hold one cell")
    var cell: RawCell = found.first ?? RawCell(index: 0, start: TextPlace(), json: .failure(fault))
    switch cell.json {
    case .success: if found.count > 1 { cell.json = .failure(fault) }
    case .failure(var error):
      error.place?.line = index + 1
      cell.json = .failure(error)
    }
    cell.index = index
    cell.start.line = index + 1
    index += 1
    scanned = min(scanned + 1, bytes.count)
    position = scanned
    return cell
  }
}
