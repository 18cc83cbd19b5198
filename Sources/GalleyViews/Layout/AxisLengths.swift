/// What a view says of one axis, in points: its lengths and its margins, with their percentages resolved.
struct AxisLengths {
  /// The width or the height that the view sets.
  var length: Double?
  /// Whether the view sets none. One that sets a percentage of an unknown whole has no `length` either, but is not
  /// stretched.
  let isAuto: Bool
  /// The least length that the view sets. Without one, a stack works out a least length from the content.
  var least: Double?
  var most: Double
  /// The padding at both ends together, which the view is never smaller than.
  let padding: Double
  /// The margins, of which an automatic one is nil.
  var marginBefore, marginAfter: Double?

  /// Resolves percentages of lengths against `whole`. Where that is nil, a percentage is 0 for the least length, and
  /// counts as not set for the others.
  init(_ side: LayoutNode.Side, in whole: Double?, padding: Double, margins: (Double?, Double?)) {
    length = side.length.resolved(in: whole)
    isAuto = side.length == .auto
    least = side.least.resolved(in: whole ?? 0)
    most = side.most.resolved(in: whole) ?? .infinity
    self.padding = max(padding, 0)
    (marginBefore, marginAfter) = margins
  }

  /// The length that the view sets, within its limits.
  var fixed: Double? { length.map(clamped) }
  /// The two margins together, with nothing for an automatic one.
  var margins: Double { (marginBefore ?? 0) + (marginAfter ?? 0) }
  var autoMarginCount: Int { (marginBefore == nil ? 1 : 0) + (marginAfter == nil ? 1 : 0) }

  /// `length` within the limits. As in CSS, the least wins over the most.
  func clamped(_ length: Double) -> Double { max(min(length, most), least ?? 0, padding) }

  /// Where a view of `length` starts in `room`. Automatic margins take what is left over. Without those, `share` of it
  /// comes before the view.
  func offset(of length: Double, in room: Double, share: Double) -> Double {
    let slack: Double = room - length - margins
    guard autoMarginCount > 0 else { return (marginBefore ?? 0) + slack * share }
    return marginBefore ?? max(slack, 0) / Double(autoMarginCount)
  }
}

extension StackAlignment {
  /// The share of a view's spare room that comes before it.
  var share: Double { self == .center ? 0.5 : self == .end ? 1 : 0 }
}
