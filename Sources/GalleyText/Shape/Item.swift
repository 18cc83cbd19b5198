/// A stretch whose font has been chosen, and that has not been shaped yet.
struct Item: BitwiseCopyable {
  /// What must be the same along a stretch.
  struct Identity: Equatable, BitwiseCopyable {
    struct Kind: Equatable, BitwiseCopyable {
      fileprivate let rawValue: UInt8

      static var text: Kind { Kind(rawValue: 0) }
      /// Emoji are shaped apart from any script, whose shaper could break their sequences.
      static var emoji: Kind { Kind(rawValue: 1) }
      /// `upright` and `combined` occur only in vertical text, where `text` lies on its side.
      static var upright: Kind { Kind(rawValue: 2) }
      static var combined: Kind { Kind(rawValue: 3) }
      static var object: Kind { Kind(rawValue: 4) }
      static var tab: Kind { Kind(rawValue: 5) }
      static var invisible: Kind { Kind(rawValue: 6) }
      static var gap: Kind { Kind(rawValue: 7) }
    }

    /// `font` packs the rank and the script, and `rest` the style, the level and the kind. Two words are quick to
    /// compare.
    private var font, rest: UInt64

    init(rank: FontRank = .first, script: Tag, style: IndexOf<RunStyle>, level: UInt8, kind: Kind) {
      font = UInt64(UInt32(truncatingIfNeeded: rank.offset)) << 32 | UInt64(script)
      rest = UInt64(UInt32(truncatingIfNeeded: style.offset)) << 32 | UInt64(level) << 8 | UInt64(kind.rawValue)
    }

    var rank: FontRank {
      get { FontRank(offset: Int(font >> 32)) }
      set { font = UInt64(UInt32(truncatingIfNeeded: newValue.offset)) << 32 | UInt64(script) }
    }

    var script: Tag {
      get { Tag(truncatingIfNeeded: font) }
      set { self = Identity(rank: rank, script: newValue, style: style, level: level, kind: kind) }
    }

    var kind: Kind {
      get { Kind(rawValue: UInt8(truncatingIfNeeded: rest)) }
      set { self = Identity(rank: rank, script: script, style: style, level: level, kind: newValue) }
    }

    var style: IndexOf<RunStyle> { IndexOf(offset: Int(rest >> 32)) }
    var level: UInt8 { UInt8(truncatingIfNeeded: rest >> 8) }
    var isText: Bool { kind.rawValue <= Kind.upright.rawValue }
  }

  var start, end: Int
  var identity: Identity

  var range: Range<Int> { Range(uncheckedBounds: (start, end)) }
}

extension Buffer<IndexOf<Item>, Item> {
  /// Adds an item, or makes the last one longer if it is alike.
  mutating func add(_ range: Range<Int>, _ identity: Item.Identity, joins: Bool = true) {
    if joins && !isEmpty && last.identity == identity {
      last.end = range.upperBound
    } else {
      append(Item(start: range.lowerBound, end: range.upperBound, identity: identity))
    }
  }
}
