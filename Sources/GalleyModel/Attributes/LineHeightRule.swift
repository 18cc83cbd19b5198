/// A line's height as TextKit sets it: the height that its fonts need, multiplied and then kept within bounds. Any
/// height that the line gains or loses is above the text.
package struct LineHeightRule: Hashable, Sendable, BitwiseCopyable {
  private let multiple, least, most: Float

  /// Creates a rule, after checking its values. A value of 0 counts as not set.
  package init(multiple: Double, least: Double, most: Double) throws {
    self.multiple = multiple == 0 ? 1 : Float(try multiple.checked(in: 0...100, key: "lineHeightMultiple"))
    self.least = Float(try least.checked(in: Limits.extent, key: "minimumLineHeight"))
    self.most = most == 0 ? .infinity : Float(try most.checked(in: 0...(.infinity), key: "maximumLineHeight"))
  }

  /// Returns the height of a line whose fonts need `own`. The bounds shrink with the text, by `scale`.
  package func height(ofLine own: Double, scale: Double) -> Double {
    let height: Double = min(max(own * Double(multiple), Double(least) * scale), Double(most) * scale)
    return min(height, Limits.extent.upperBound)
  }
}
