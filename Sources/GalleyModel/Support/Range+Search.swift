extension Range where Bound: Strideable, Bound.Stride == Int {
  /// The first index that satisfies `predicate`, or the upper bound. The predicate must be false for every index before
  /// that one, and true for every index after it.
  ///
  /// - Complexity: O(log n).
  @inlinable @inline(__always)
  package func partitionPoint(where predicate: (Bound) throws -> Bool) rethrows -> Bound {
    var low: Int = 0
    var high: Int = lowerBound.distance(to: upperBound)
    while low < high {
      let middle: Int = (low &+ high) >> 1
      if try predicate(lowerBound.advanced(by: middle)) { high = middle } else { low = middle &+ 1 }
    }
    return lowerBound.advanced(by: low)
  }
}
