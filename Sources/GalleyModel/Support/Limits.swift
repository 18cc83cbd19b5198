/// The bounds on input. A value beyond one is refused, never clamped.
package enum Limits {
  package static let textBytes: Int = 4 << 20
  /// The most bytes of text that formats, markers and tokens may repeat. Repetition could otherwise make a huge text of
  /// a small input.
  package static let repeatedBytes: Int = 200_000
  /// The most bytes of addresses that Markdown's links may repeat from its references.
  package static let referredBytes: Int = 1 << 20
  package static let newlines: Int = 500_000
  package static let runs: Int = 250_000
  /// The most bytes of a cell's JSON, or of a row of data: the most text, in `\u` escapes, with room for the most runs.
  package static let cellBytes: Int = 64 << 20
  /// The most values in a cell's JSON: enough for the most runs, each with eight keys.
  package static let cellValues: Int = 8 * runs
  package static let nesting: Int = 128
  package static let fontStyles: Int = 2_000
  package static let listedFonts: Int = 64
  package static let rubies: Int = 50_000
  package static let rubyBytes: Int = 1_000
  package static let exclusions: Int = 100
  package static let linkPrefixBytes: Int = 1_000
  package static let fileBytes: Int = 256 << 20
  package static let viewNesting: Int = 48
  package static let boxViews: Int = 200
  package static let constraints: Int = 1_000
  package static let nameBytes: Int = 200
  package static let imageSide: Int = 65_535
  package static let pixelsOut: Int = 100_000_000
  package static let pixelsIn: Int = 64_000_000

  package static let length: ClosedRange<Double> = -1_000_000...1_000_000
  package static let extent: ClosedRange<Double> = 0...1_000_000
  package static let fontSize: ClosedRange<Double> = 0.1...2_000
  /// The sizes that shrinking and text styles can make of a size in `fontSize`.
  package static let drawnFontSize: ClosedRange<Double> = 0.001...8_000
  package static let lineHeightPercent: ClosedRange<Double> = 0.1...10_000
  /// A line height in this range was probably meant as a multiple of the font's size, as in CSS, and not as points.
  package static let lineHeightMultiples: Range<Double> = 0.5..<4
  package static let weight: ClosedRange<Double> = 1...1_000
  package static let feature: ClosedRange<Double> = 0...255
  package static let scale: ClosedRange<Double> = 0.1...16
  package static let minimumScale: ClosedRange<Double> = 0.01...1
  package static let uprightDigits: ClosedRange<Double> = 0...4
  package static let dropCap: ClosedRange<Double> = 0...20
  package static let aspectRatio: ClosedRange<Double> = 0.001...1_000
  package static let effect: ClosedRange<Double> = 0...500
}

extension Double {
  /// This number, or an error that names `key` if it is outside `range` or is not a number.
  @discardableResult @inlinable
  package func checked(in range: ClosedRange<Double>, key: @autoclosure () -> String) throws -> Double {
    guard range.contains(self) else { throw outOfRange(range, key: key()) }
    return self
  }

  @usableFromInline
  package func outOfRange(_ range: ClosedRange<Double>, key: String) -> any Error {
    let end: String = range.upperBound.isFinite ? "to \(range.upperBound.plain)" : "or more"
    return GalleyError(.invalidValue, key: key, "\(plain) is out of range (\(range.lowerBound.plain) \(end))")
  }

  /// The number as people write it: whole numbers have no ".0".
  package var plain: String { Int(exactly: self).map(String.init) ?? String(self) }
}
