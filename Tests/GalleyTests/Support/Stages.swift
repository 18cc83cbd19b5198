@testable import GalleyText

extension PreparedText {
  var breakPositions: [Int] { measured.analysis.breaks.map(\.position) }
}
