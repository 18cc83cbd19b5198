/// Finds cells in bytes as they arrive, so that no file is held whole.
package protocol CellSplitter {
  /// How many of the bytes so far are in no cell yet.
  var pendingByteCount: Int { get }
  /// Whether bytes have come that may end a cell, and that are not looked at until more do.
  var isHoldingBack: Bool { get }
  mutating func append(_ more: [UInt8])
  /// Has `next` look at all the bytes so far.
  mutating func stopHoldingBack()
  /// Says that no more bytes will come.
  mutating func finish()
  /// The next cell, or nil if more bytes are needed or there are no more cells.
  mutating func next() -> RawCell?
}
