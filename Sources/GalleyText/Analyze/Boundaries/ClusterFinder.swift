/// Finds where grapheme clusters start, by the rules of Unicode Standard Annex 29 in Unicode 17.
struct ClusterFinder {
  private let text: DecodedText
  private let range: Range<Int>

  /// Creates a finder for `range`, which must hold no newline that ends a paragraph.
  init(_ text: DecodedText, in range: Range<Int>) {
    self.text = text
    self.range = range
  }

  /// Clears the flag `startsCluster` of each character that continues a cluster.
  @inline(never)
  func joinClusters() {
    var followsJoining: Bool = false
    for position in range {
      let isJoining: Bool = text.characters[position].has(.affectsClusters)
      if (isJoining || followsJoining) && position > range.lowerBound && continuesCluster(at: position) {
        text.flags[position].subtract(.startsCluster)
        // A space that carries a mark is visible.
        text.flags[position &- 1].subtract(.hangs)
      }
      followsJoining = isJoining
    }
  }

  /// Whether the unit at `position` belongs to the cluster before it. The second unit of a surrogate pair starts no
  /// cluster whatever this says.
  private func continuesCluster(at position: Int) -> Bool {
    switch (clusterClass(at: position &- 1), clusterClass(at: position)) {
    // GB4, GB5
    case (.control, _), (_, .control): false
    // GB9, GB9a, GB9b
    case (_, .extend), (_, .linker), (_, .nonJoiner), (_, .joiner), (_, .spacingMark), (.prepend, _): true
    // GB6, GB7, GB8
    case (.leadingJamo, .leadingJamo), (.leadingJamo, .vowelJamo), (.leadingJamo, .hangulSyllable): true
    case (.vowelJamo, .vowelJamo), (.vowelJamo, .trailingJamo), (.trailingJamo, .trailingJamo): true
    case (.hangulSyllable, .trailingJamo): true
    case (.hangulSyllable, .vowelJamo): lacksFinalConsonant(text.characters[position &- 1].scalar)
    // GB9c
    case (_, .consonant): endsWithLinkedConsonant(before: position)
    // GB11
    case (.joiner, .pictograph): endsWithPictograph(before: position &- 1)
    // GB12, GB13
    case (.regionalIndicator, .regionalIndicator): !endsWithFlag(before: position)
    case (.joiner, .other): continuesSinhalaConjunct(at: position)
    default: false
    }
  }

  private func clusterClass(at position: Int) -> ClusterClass { text.characters[position].clusterClass }

  private func lacksFinalConsonant(_ syllable: UInt32) -> Bool {
    let (firstSyllable, endings): (UInt32, UInt32) = (0xAC00, 28)
    return (syllable - firstSyllable).isMultiple(of: endings)
  }

  private func endsWithLinkedConsonant(before end: Int) -> Bool {
    var isLinked: Bool = false
    for position in Range(from: range.lowerBound, to: end).reversed() {
      switch clusterClass(at: position) {
      case .linker: isLinked = true
      case .extend, .joiner: break
      case let other: return isLinked && other == .consonant
      }
    }
    return false
  }

  private func endsWithPictograph(before end: Int) -> Bool {
    (range.lowerBound..<end).last { !clusterClass(at: $0).extends }.map(clusterClass) == .pictograph
  }

  /// Whether the regional indicator that ends at `end` has joined the one before it. Each takes two units.
  private func endsWithFlag(before end: Int) -> Bool {
    end - 3 >= range.lowerBound && clusterClass(at: end - 3) == .regionalIndicator
      && !text.flags[end - 2].contains(.startsCluster)
  }

  /// Whether a letter continues a Sinhala conjunct, which is written with a joiner after the virama. The annex has no
  /// rule for that.
  private func continuesSinhalaConjunct(at position: Int) -> Bool {
    text.characters[position].has(.host) && position - 2 >= range.lowerBound
      && text.utf16[position - 2] == .sinhalaVirama
  }
}
