/// A number for each pixel of a small area, on the stack. Debug builds check every index.
struct AreaCells {
  private let start: UnsafeMutablePointer<Float>
  private let count: Int

  /// Lends `count` cells that are 0.
  @inline(__always)
  static func with(count: Int, _ body: (AreaCells) -> Void) {
    withUnsafeTemporaryAllocation(of: Float.self, capacity: count) { buffer in
      guard let start = buffer.baseAddress else { return }
      start.initialize(repeating: 0, count: count)
      body(AreaCells(start: start, count: count))
    }
  }

  subscript(index: Int) -> Float {
    unsafeAddress { UnsafePointer(place(index)) }
    nonmutating unsafeMutableAddress { place(index) }
  }

  @inline(__always)
  private func place(_ index: Int) -> UnsafeMutablePointer<Float> {
    assert(index >= 0 && index < count)
    return start + index
  }
}
