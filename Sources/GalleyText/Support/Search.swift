extension Range<Int> {
  /// The first index that satisfies `predicate`, or the upper bound. It must be false and then true over the range.
  ///
  /// - Complexity: O(log n).
  @inlinable @inline(__always)
  package func partitionPoint(where predicate: (Int) throws -> Bool) rethrows -> Int {
    var (low, high): (Int, Int) = (lowerBound, upperBound)
    while low < high {
      let middle: Int = (low &+ high) >> 1
      if try predicate(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }

  /// The same, for a costly predicate and a good guess: it asks twice where the guess is right.
  ///
  /// - Complexity: O(log distance from `guess`).
  func partitionPoint(near guess: Int, where predicate: (Int) throws -> Bool) rethrows -> Int {
    let guess: Int = Swift.min(Swift.max(guess, lowerBound), upperBound)
    var step: Int = 1
    if try guess < upperBound && !predicate(guess) {
      var low: Int = guess + 1
      while try low + step - 1 < upperBound && !predicate(low + step - 1) { (low, step) = (low + step, step * 2) }
      return try (low..<Swift.min(low + step - 1, upperBound)).partitionPoint(where: predicate)
    }
    var high: Int = guess
    while try high - step >= lowerBound && predicate(high - step) { (high, step) = (high - step, step * 2) }
    return try (Swift.max(high - step + 1, lowerBound)..<high).partitionPoint(where: predicate)
  }
}
