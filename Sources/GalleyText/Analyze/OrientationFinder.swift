import ICUShim

/// Marks the clusters of vertical text that are upright, and makes one cluster of what shares a square.
struct OrientationFinder {
  private static var usualDigits: Int { 2 }

  private let text: Analysis
  private let flags: BufferWriter<Int, UnitFlags>
  private let source: AttributedText

  init(_ text: Analysis, of source: AttributedText) {
    self.text = text
    self.source = source
    flags = BufferWriter(view: text.flags)
  }

  func mark() {
    var start: Int = 0
    var combinedStart: Int?
    for span in text.spanEnds.indices {
      let orientation: TextOrientation = source.attributes(ofSpan: span).orientation ?? .mixed
      let visibleEnd: Int = orientation == .combined ? text.trimmingEnd(start..<text.spanEnds[span]).upperBound : start
      for position in start..<text.spanEnds[span] where flags[position].contains(.startsCluster) {
        let character: CharacterProperties = text.characters[position]
        let isCombined: Bool =
          position < visibleEnd && !character.has(.control) && character.scalar != .objectReplacement
        if isCombined { flags[position].remove(.hangs) }
        if isCombined && combinedStart != nil {
          flags[position].remove(.startsCluster)
        } else if isCombined {
          flags[position].formUnion([.isUpright, .isCombined])
        } else if isUpright(at: position, in: orientation) {
          flags[position].insert(.isUpright)
        }
        combinedStart = isCombined ? combinedStart ?? position : nil
      }
      start = text.spanEnds[span]
    }
    for line in text.hardLines { combineNumbers(in: line.start..<line.contentEnd) }
  }

  /// By UAX 50, a cluster goes by its first character, unless a mark such as a circle encloses it.
  private func isUpright(at position: Int, in orientation: TextOrientation) -> Bool {
    let character: CharacterProperties = text.characters[position]
    return switch orientation {
    case .mixed, .combined:
      galley_is_upright(character.scalar)
        || text.characters[position + 1..<text.clusterStart(atOrAfter: position + 1)].contains {
          Unicode.Scalar($0.scalar)?.properties.generalCategory == .enclosingMark
        }
    case .upright: !character.has([.joining, .rightToLeft]) && character.script != .mongolian
    case .sideways: false
    }
  }

  /// Combines each short number into one square, where it is all that would lie on its side: in 12月, and not in A4 or
  /// 3.14.
  private func combineNumbers(in line: Range<Int>) {
    var start: Int = line.lowerBound
    while start < line.upperBound {
      guard !flags[start].contains(.isUpright), !flags[start].contains(.hangs) else {
        start = text.clusterStart(atOrAfter: start + 1)
        continue
      }
      let end: Int = (start..<line.upperBound).first { flags[$0].contains(.isUpright) } ?? line.upperBound
      let number: Range<Int> = text.trimmingEnd(start..<end)
      start = end
      guard number.allSatisfy({ text.characters[$0].has(.asciiDigit) }) else { continue }
      let attributes: TextAttributes = source.attributes(ofSpan: text.span(at: number.lowerBound))
      guard attributes.orientation ?? .mixed == .mixed,
        number.count <= attributes.uprightDigits ?? OrientationFinder.usualDigits
      else { continue }
      flags[number.lowerBound].formUnion([.isUpright, .isCombined])
      for position in number.dropFirst() { flags[position].remove(.startsCluster) }
    }
  }
}
