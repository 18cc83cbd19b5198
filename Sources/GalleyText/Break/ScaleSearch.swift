/// Finds the scale to shrink a text to.
enum ScaleSearch {
  private static var stepCount: Int { 500 }

  /// Returns the largest scale below 1 at which all of a text shows, or else `minimum`. Returns nil if `fit` cannot
  /// tell.
  ///
  /// If no word is split at `minimum`, the text shrinks until none is, and not only until all of it shows.
  static func scale(atLeast minimum: Double, fit: (Double) throws -> Fit?) rethrows -> Double? {
    guard let wanted = try fit(minimum) else { return nil }
    guard wanted > .hidesText else { return minimum }
    var best: Double? = minimum
    _ = try (Int(minimum * Double(stepCount)) + 1..<stepCount).partitionPoint { step in
      let scale: Double = Double(step) / Double(stepCount)
      guard best != nil, let found = try fit(scale) else {
        best = nil
        return true
      }
      if found >= wanted { best = scale }
      return found < wanted
    }
    return best
  }
}
