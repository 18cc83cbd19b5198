/// A view's length along its row or column, while that is settled by CSS Flexible Box Layout, section 9.7.
struct FlexLength {
  /// How far a sum of lengths may be over its room, for the error of floating point.
  static let tolerance: Double = 1e-4

  /// The flex base size, from which it grows or shrinks.
  var base: Double
  /// The length so far. It starts as the hypothetical main size, which is `base` within the view's limits.
  var length: Double
  var most: Double
  var padding: Double
  var margins: Double
  var grow: Double
  var shrink: Double
  /// Whether the view asks to shrink by weight. On a line where none does, the longest views shrink first.
  var shrinksByWeight: Bool

  var outerLength: Double { length + margins }
}

extension [FlexLength] {
  /// Resolves the flexible lengths of one line, whose views and margins have `room`.
  ///
  /// A line that is too long gives way in `stages`, each of which is used up before the next begins. `floor` gives the
  /// least length of the view at an index, in a stage. The first stage is that of CSS.
  mutating func resolve(in room: Double, stages: Int, floor: (_ index: Int, _ stage: Int) throws -> Double) throws {
    guard overflows(room) else { return try grow(in: room, fromBases: true) }
    let isByWeight: Bool = contains(where: \.shrinksByWeight)
    var earlier: [Double] = []
    for stage in 0..<stages where overflows(room) {
      let floors: [Double] = try indices.map { index in
        self[index].shrink == 0 ? self[index].length : Swift.min(try floor(index, stage), self[index].length)
      }
      guard floors != earlier else { continue }
      earlier = floors
      var shares: [FlexShare] = indices.map { index in
        let own: FlexLength = self[index]
        // To shrink the longest views first, all are grown from nothing by equal weights, each no further than its
        // present length. That brings the longest ones to one level.
        guard isByWeight else {
          return FlexShare(base: 0, factor: 1, weight: 1, least: floors[index], most: own.length)
        }
        let base: Double = stage == 0 ? own.base : own.length
        return FlexShare(
          base: base, factor: own.shrink, weight: own.shrink * Swift.max(base - own.padding, 0), least: floors[index],
          most: own.length)
      }
      try take(&shares, in: room, isGrowing: !isByWeight)
    }
  }

  /// Shares out what is left of `room` among the views that grow, from their bases or else from their lengths.
  mutating func grow(in room: Double, fromBases: Bool) throws {
    guard contains(where: { $0.grow > 0 }) else { return }
    var shares: [FlexShare] = map {
      FlexShare(
        base: fromBases ? $0.base : $0.length, factor: $0.grow, weight: $0.grow, least: $0.length,
        most: $0.grow > 0 ? Swift.max($0.most, $0.length) : $0.length)
    }
    try take(&shares, in: room, isGrowing: true)
  }

  /// The lengths and their margins together.
  var outerLength: Double { reduce(0) { $0 + $1.outerLength } }

  private func overflows(_ room: Double) -> Bool { outerLength > room + FlexLength.tolerance }

  private mutating func take(_ shares: inout [FlexShare], in room: Double, isGrowing: Bool) throws {
    try FlexShare.distribute(reduce(room) { $0 - $1.margins }, among: &shares, isGrowing: isGrowing)
    for index in indices { self[index].length = shares[index].target }
  }
}

/// One view's part in the loop of section 9.7.
private struct FlexShare {
  let base: Double
  /// The flex factor as it is given.
  let factor: Double
  /// The factor, which for shrinking is scaled by the base size.
  let weight: Double
  let least, most: Double
  var target: Double = 0
  var isFrozen: Bool = false

  private func clamped(_ length: Double) -> Double { max(min(length, most), least) }

  static func distribute(_ room: Double, among shares: inout [FlexShare], isGrowing: Bool) throws {
    func freeSpace() -> Double { shares.reduce(room) { $0 - ($1.isFrozen ? $1.target : $1.base) } }
    // Size inflexible items.
    for index in shares.indices {
      let own: FlexShare = shares[index]
      let hypothetical: Double = own.clamped(own.base)
      shares[index].target = hypothetical
      shares[index].isFrozen = own.factor == 0 || (isGrowing ? own.base > hypothetical : own.base < hypothetical)
    }
    // Calculate the initial free space.
    let initial: Double = freeSpace()
    while shares.contains(where: { !$0.isFrozen }) {
      try WorkBudget.spend(20 * Double(shares.count), remedy: "give it fewer views")
      // Calculate the remaining free space. Factors that add up to less than 1 take only that share of it.
      let factors: Double = shares.reduce(0) { $0 + ($1.isFrozen ? 0 : $1.factor) }
      let weights: Double = shares.reduce(0) { $0 + ($1.isFrozen ? 0 : $1.weight) }
      var free: Double = freeSpace()
      if factors < 1 && abs(initial * factors) < abs(free) { free = initial * factors }
      func wanted(by share: FlexShare) -> Double { share.base + (weights > 0 ? free * share.weight / weights : 0) }
      // Distribute the free space, and fix the violations of least and most.
      var violation: Double = 0
      for index in shares.indices where !shares[index].isFrozen {
        shares[index].target = shares[index].clamped(wanted(by: shares[index]))
        violation += shares[index].target - wanted(by: shares[index])
      }
      // Freeze the items that were flexed too far.
      for index in shares.indices where !shares[index].isFrozen {
        let own: Double = shares[index].target - wanted(by: shares[index])
        shares[index].isFrozen = violation > 0 ? own > 0 : violation < 0 ? own < 0 : true
      }
    }
  }
}
