/// The steps of CSS Flexible Box Layout that are the same for a row and a column, and that need only lengths.
extension StackContent.Rules {
  func gaps(among count: Int) -> Double { spacing * Double(max(count - 1, 0)) }

  /// Collects the views into lines of at most `room`: section 9.3, step 5.
  func lines(of lengths: [FlexLength], in room: Double) -> [Range<Int>] {
    guard wraps else { return [lengths.indices] }
    var lines: [Range<Int>] = []
    var (start, taken): (Int, Double) = (0, 0)
    for index in lengths.indices {
      if index > start && taken + lengths[index].outerLength > room + FlexLength.tolerance {
        lines.append(start..<index)
        (start, taken) = (index, 0)
      }
      taken += lengths[index].outerLength + spacing
    }
    return lines + [start..<lengths.count]
  }

  /// Whether the views are aligned in the stack's whole cross length, and not in a line that is as long as they ask.
  func fillsWithLine(count: Int) -> Bool { !wraps || (count == 1 && lineAlignment == nil) }

  /// The cross length that lines of these lengths take together.
  func crossLength(ofLines lengths: [Double]) -> Double {
    lengths.reduce(lineSpacing * Double(max(lengths.count - 1, 0)), +)
  }

  /// Where each line starts across `room`, and how long it is there: section 9.4, step 9, and section 9.6, step 16.
  func alignLines(_ lengths: [Double], in room: Double) -> [(start: Double, length: Double)] {
    guard !fillsWithLine(count: lengths.count) else {
      // The one line of a wrapping stack is not stretched to fill it. Tags in such a row would otherwise grow tall
      // whenever they happened to fit on one line.
      return [(0, wraps && alignment == .fill ? min(lengths[0], room) : room)]
    }
    let free: Double = room - crossLength(ofLines: lengths)
    let stretch: Double = lineAlignment == .fill ? max(free, 0) / Double(lengths.count) : 0
    let asViews: Justification = lineAlignment.flatMap { Justification(rawValue: $0.rawValue) } ?? .start
    var (start, between): (Double, Double) = asViews.spaces(for: free, among: lengths.count)
    return lengths.map { length in
      defer { start += length + stretch + lineSpacing + between }
      return (start, length + stretch)
    }
  }

  /// Where each view of a line starts along `room`. What is left over goes to automatic margins, or else by the
  /// justification: section 9.5, step 12.
  func justify(_ items: ArraySlice<FlexItem>, lengths: [FlexLength], in room: Double) -> [Double] {
    let free: Double = room - lengths.outerLength - gaps(among: lengths.count)
    let autoCount: Int = free > 0 ? items.reduce(0) { $0 + $1.main.autoMarginCount } : 0
    let auto: Double = autoCount > 0 ? free / Double(autoCount) : 0
    var (pen, between): (Double, Double) = autoCount > 0 ? (0, 0) : justification.spaces(for: free, among: items.count)
    return zip(items, lengths).map { item, own in
      let start: Double = pen + (item.main.marginBefore ?? auto)
      pen += own.outerLength + auto * Double(item.main.autoMarginCount) + spacing + between
      return start
    }
  }
}

extension Justification {
  /// The share of its spare room that comes before a lone view.
  var share: Double { self == .start || self == .between ? 0 : self == .end ? 1 : 0.5 }

  /// How much of `free` comes before the first of `count` things, and between each two. Things that do not fit are
  /// not spread, and start at the start.
  fileprivate func spaces(for free: Double, among count: Int) -> (before: Double, between: Double) {
    let (spare, count): (Double, Double) = (max(free, 0), Double(max(count, 1)))
    return switch self {
    case .start: (0, 0)
    case .center: (free / 2, 0)
    case .end: (free, 0)
    case .between: (0, count > 1 ? spare / (count - 1) : 0)
    case .around: (spare / count / 2, spare / count)
    case .evenly: (spare / (count + 1), spare / (count + 1))
    }
  }
}
