import ICUShim

/// An ICU break iterator, for one thread at a time.
final class BreakFinder {
  private let pointer: OpaquePointer

  private init(_ pointer: OpaquePointer?) throws {
    guard let pointer else { throw GalleyError(.unavailable, "ICU's break rules could not be loaded") }
    self.pointer = pointer
  }

  deinit { galley_breaks_close(pointer) }

  static func graphemes() throws -> BreakFinder { try BreakFinder(galley_breaks_open_graphemes()) }

  static func lines(_ rules: LineRules) throws -> BreakFinder {
    try BreakFinder(galley_breaks_open_lines(rules.localeID))
  }

  /// Calls `body` with each boundary in `range` after its start, its end included.
  @inline(__always)
  func forEachBoundary(in text: [UInt16], range: Range<Int>, _ body: (Int) -> Void) {
    guard !range.isEmpty else { return }
    withUnsafeTemporaryAllocation(of: Int32.self, capacity: range.count) { found in
      let count: Int32 = text[range].withUnsafeBufferPointer { units in
        guard let units = units.baseAddress, let found = found.baseAddress else { return 0 }
        return galley_breaks_find(pointer, units, Int32(range.count), found)
      }
      for index in 0..<Int(count) { body(range.lowerBound &+ Int(found[index])) }
    }
  }
}

/// ICU's bidi algorithm, for one thread at a time.
final class BidiResolver {
  private let pointer: OpaquePointer? = galley_bidi_open()

  deinit { pointer.map(galley_bidi_close) }

  /// The level of each unit of a paragraph that is not empty, and the paragraph's own.
  func levels(of text: [UInt16], direction: Direction) throws -> (units: [UInt8], paragraph: UInt8) {
    var levels = [UInt8](repeating: 0, count: text.count)
    let asked: Int32 = direction == .automatic ? -1 : direction == .rightToLeft ? 1 : 0
    let level: Int32 = pointer.map { galley_bidi_resolve($0, text, Int32(text.count), asked, &levels) } ?? -1
    guard level >= 0 else { throw GalleyError(.unavailable, "ICU could not resolve the direction of a paragraph") }
    return (levels, UInt8(level))
  }
}
