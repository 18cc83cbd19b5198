/// A line's height as TextKit sets it: its own, multiplied and then kept within bounds. What it gains or loses is above the text.
package struct LineHeightRule: Hashable, Sendable, BitwiseCopyable {
  private let multiple, least, most: Float

  /// 0 leaves a value out.
  package init(multiple: Double, least: Double, most: Double) throws {
    self.multiple = multiple == 0 ? 1 : Float(try multiple.checked(in: 0...100, key: "lineHeightMultiple"))
    self.least = Float(try least.checked(in: Limits.extent, key: "minimumLineHeight"))
    self.most = most == 0 ? .infinity : Float(try most.checked(in: 0...(.infinity), key: "maximumLineHeight"))
  }

  /// The bounds shrink with the text.
  package func height(ofLine own: Double, scale: Double) -> Double {
    let height: Double = min(max(own * Double(multiple), Double(least) * scale), Double(most) * scale)
    return min(height, Limits.extent.upperBound)
  }
}
