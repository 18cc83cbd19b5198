/// The least width at which some content splits no word, and the width at which it does not wrap.
struct WidthRange {
  var least: Length = .zero
  var most: Length = .zero

  mutating func include(_ other: WidthRange) {
    least = max(least, other.least)
    most = max(most, other.most)
  }

  func widened(by amount: Length) -> WidthRange { WidthRange(least: least + amount, most: most + amount) }
}

/// The widths of a table's columns, by the automatic layout of CSS Tables 3. Unlike in CSS, a table is never wider than
/// its container.
struct TableColumns {
  /// What one cell asks of the columns that it is in, with its borders and padding.
  struct Claim {
    var columns: Range<Int>
    var content: WidthRange
    var width: Length?
    var share: Double
    /// Whether it is a number or the like, which would read as another if it were split.
    var isFirm: Bool
  }

  private struct Column {
    var content = WidthRange()
    /// The width that its cells are given, which takes the place of the most that their content needs.
    var width: Length?
    var share: Double = 0
    /// The width that it keeps even where words must be split.
    var firmWidth: Length = .zero

    var wanted: Length { max(width ?? content.most, content.least) }
  }

  private var columns: [Column]
  private let spacing: Length

  init(count: Int, claims: [Claim], spacing: Length) {
    self.spacing = spacing
    columns = Array(repeating: Column(), count: count)
    for claim in claims where claim.columns.count == 1 {
      let index: Int = claim.columns.lowerBound
      columns[index].content.include(claim.content)
      columns[index].width = claim.width.map { max($0, columns[index].width ?? .zero) } ?? columns[index].width
      columns[index].share = max(columns[index].share, claim.share)
      if claim.isFirm { columns[index].firmWidth = max(columns[index].firmWidth, claim.content.least) }
    }
    for claim in claims.filter({ $0.columns.count > 1 }).sorted(by: { $0.columns.count < $1.columns.count }) {
      spread(claim)
    }
    var shareLeft: Double = 1
    for index in columns.indices {
      columns[index].share = min(columns[index].share, shareLeft)
      shareLeft -= columns[index].share
    }
  }

  /// The space around and between the columns.
  var gaps: Length { spacing * (columns.count + 1) }

  /// What the columns need together, with their gaps. Where a column takes a share of the table, the table must be wide
  /// enough for that share to hold the column's content.
  var range: WidthRange {
    let shared: Double = columns.reduce(0) { $0 + $1.share }
    let others: Length = columns.filter { $0.share == 0 }.map(\.wanted).sum
    var most: Double = max(columns.map(\.wanted).sum.points, shared < 1 ? others.points / (1 - shared) : 0)
    for column in columns where column.share > 0 { most = max(most, column.wanted.points / column.share) }
    let least: Length = columns.map(\.content.least).sum
    return WidthRange(least: least, most: max(Length(points: min(most, Limits.extent.upperBound)), least))
      .widened(by: gaps)
  }

  /// Whether a column takes all the width that the others leave.
  var fillsRoom: Bool { columns.reduce(0) { $0 + $1.share } > 0.999 && columns.contains { $0.share == 0 } }

  /// Returns the width of each column where they have `total` with their gaps. Where that is too little, the widest
  /// columns give way first.
  func widths(in total: Length) -> [Length] {
    let room: Length = max(total - gaps, .zero)
    var widths: [Length] = columns.map(\.content.least)
    guard widths.sum < room else { return squeezed(toSum: room) }
    // The columns with a share grow first, then those with a width, and then the rest.
    let steps: [(Column) -> Length] = [
      { Length(points: $0.share * room.points) }, { $0.share == 0 && $0.width != nil ? $0.wanted : .zero },
      { $0.share == 0 ? $0.wanted : .zero },
    ]
    for goal in steps {
      let wants: [Length] = zip(columns, widths).map { max(goal($0) - $1, .zero) }
      let given: [Length] = wants.sum <= room - widths.sum ? wants : (room - widths.sum).split(by: wants)
      widths = zip(widths, given).map(+)
    }
    let takers: [(Column) -> Bool] = [{ $0.share == 0 && $0.width == nil }, { $0.share == 0 }]
    let takes: (Column) -> Bool = takers.first { columns.contains(where: $0) } ?? { _ in true }
    let weights: [Length] = zip(columns, widths).map { takes($0) ? max($1, Length(raw: 1)) : .zero }
    return zip(widths, (room - widths.sum).split(by: weights)).map(+)
  }

  /// Shares what a cell needs beyond its columns among them, by the widths of their content.
  private mutating func spread(_ claim: Claim) {
    let weights: [Length] = columns[claim.columns].map { max($0.wanted, Length(raw: 1)) }
    func shortfall(of needed: Length, _ have: (Column) -> Length) -> [Length] {
      max(needed - spacing * (claim.columns.count - 1) - columns[claim.columns].map(have).sum, .zero).split(by: weights)
    }
    for (index, more) in zip(claim.columns, shortfall(of: claim.content.least) { $0.content.least }) {
      columns[index].content.least += more
    }
    for (index, more) in zip(claim.columns, shortfall(of: claim.width ?? claim.content.most) { $0.wanted }) {
      if columns[index].width == nil {
        columns[index].content.most = columns[index].wanted + more
      } else {
        columns[index].width = columns[index].wanted + more
      }
    }
  }

  /// Whether the columns can be read in `total`: each with its numbers whole, and with `least` or all that it needs.
  func isReadable(in total: Length, least: Length) -> Bool { capped(at: least).sum <= total - gaps }

  private func capped(at cap: Length) -> [Length] { columns.map { min($0.content.least, max(cap, $0.firmWidth)) } }

  private func squeezed(toSum sum: Length) -> [Length] {
    capped(at: Length(raw: (1..<sum.raw + 1).partitionPoint { capped(at: Length(raw: $0)).sum > sum } - 1))
  }
}

extension [Length] {
  var sum: Length { reduce(.zero, +) }
}

extension Length {
  /// This length in parts that are in the proportions of `weights`, and add up to it exactly.
  fileprivate func split(by weights: [Length]) -> [Length] {
    var (left, weightLeft): (Length, Length) = (self, weights.sum)
    return weights.map { weight in
      let part: Length =
        weight == weightLeft ? left : Length(raw: Int(Double(left.raw) * Double(weight.raw) / Double(weightLeft.raw)))
      left -= part
      weightLeft -= weight
      return part
    }
  }
}
