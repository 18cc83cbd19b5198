/// A character's part in a grapheme cluster, from Unicode Standard Annex 29. Each comment gives the annex's name for
/// it.
///
/// `scripts/unicode-tables` numbers the classes by the order of these cases, so run it again after changing that.
enum ClusterClass: UInt8, BitwiseCopyable {
  case other
  /// Control, CR and LF
  case control
  /// Extend, where it can stand inside a conjunct
  case extend
  /// Extend, where it joins two consonants into a conjunct, as a virama does
  case linker
  /// U+200C, which is Extend and ends a conjunct
  case nonJoiner
  /// ZWJ
  case joiner
  /// SpacingMark
  case spacingMark
  /// Prepend
  case prepend
  /// Regional_Indicator
  case regionalIndicator
  /// Extended_Pictographic
  case pictograph
  /// The consonants of Indic_Conjunct_Break
  case consonant
  /// L
  case leadingJamo
  /// V
  case vowelJamo
  /// T
  case trailingJamo
  /// LV and LVT, which arithmetic tells apart
  case hangulSyllable

  init(of scalar: UInt32) {
    self = ClusterClass(rawValue: UnicodeTables.value(of: scalar, in: UnicodeTables.clusterClasses)) ?? .other
  }

  /// Whether a character of this class can join others into a cluster. In a text without any, each scalar is a cluster.
  var makesClusters: Bool {
    switch self {
    case .other, .control, .pictograph, .consonant, .hangulSyllable: false
    default: true
    }
  }

  /// Whether the annex's property is Extend.
  var extends: Bool { self == .extend || self == .linker || self == .nonJoiner }
}
