extension Range where Bound: BufferIndex {
  /// Creates a range without checking its bounds, for a loop that is known to start no later than it ends.
  @inline(__always)
  init(from start: Bound, to end: Bound) {
    assert(start <= end)
    self.init(uncheckedBounds: (start, end))
  }

  /// The first index for which `body` returns false, or the upper bound. Four indices share a test for the end.
  @inline(__always)
  func end(while body: (Bound) -> Bool) -> Bound {
    var index: Int = lowerBound.offset
    @inline(__always) func takeOne() -> Bool {
      guard body(Bound(offset: index)) else { return false }
      index &+= 1
      return true
    }
    while index < upperBound.offset &- 3 {
      guard takeOne(), takeOne(), takeOne(), takeOne() else { return Bound(offset: index) }
    }
    while index < upperBound.offset && takeOne() {}
    return Bound(offset: index)
  }

  /// Returns what `partitionPoint(where:)` does, but searches outwards from `guess`. This suits a costly predicate,
  /// which is called only twice where the guess is right.
  ///
  /// - Complexity: O(log distance from `guess`).
  func partitionPoint(near guess: Bound, where predicate: (Bound) throws -> Bool) rethrows -> Bound {
    let guess: Bound = Swift.min(Swift.max(guess, lowerBound), upperBound)
    var step: Int = 1
    if try guess < upperBound && !predicate(guess) {
      var low: Bound = guess.advanced(by: 1)
      while try low.advanced(by: step - 1) < upperBound && !predicate(low.advanced(by: step - 1)) {
        low = low.advanced(by: step)
        step *= 2
      }
      return try (low..<Swift.min(low.advanced(by: step - 1), upperBound)).partitionPoint(where: predicate)
    }
    var high: Bound = guess
    while try high.advanced(by: -step) >= lowerBound && predicate(high.advanced(by: -step)) {
      high = high.advanced(by: -step)
      step *= 2
    }
    return try (Swift.max(high.advanced(by: 1 - step), lowerBound)..<high).partitionPoint(where: predicate)
  }
}
