import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// The constraints of a tree of views, as one system for Galley's solver. Each view and each guide has four variables:
/// its left edge and its top in the root, its width and its height.
@MainActor struct ViewSystem {
  /// A rectangle whose sides are still to be solved for.
  @MainActor private struct Box {
    var x, y, width, height: LinearExpression

    init(index: Int) {
      (x, y) = (LinearExpression(variable: 4 * index), LinearExpression(variable: 4 * index + 1))
      (width, height) = (LinearExpression(variable: 4 * index + 2), LinearExpression(variable: 4 * index + 3))
    }

    func inset(by insets: UIEdgeInsets) -> Box {
      var own: Box = self
      (own.x, own.y) = (x + Double(insets.left), y + Double(insets.top))
      (own.width, own.height) = (
        width + Double(-insets.left - insets.right), height + Double(-insets.top - insets.bottom)
      )
      return own
    }
  }

  /// Frames from the root's top left corner, for views and for guides.
  typealias Frames = [ObjectIdentifier: CGRect]

  /// The size that the root is given is above all priorities and not required, so that the root's own constraints win.
  private static let givenSize: Int = 20_000
  /// The size of a frame, while that may give way.
  private static let looseFrame: Int = 15_000
  /// The width at which a device starts to narrow the readable guide, at the default content size.
  private static let readableWidth: CGFloat = 672
  /// Required hugging or resistance gives way to a required constraint, since text and symbols are not exactly as large
  /// here as on a device.
  private static let requiredContent: Int = 10_000
  private static let mostViews: Int = 1_000

  private let views: [UIView]
  private let constraints: [NSLayoutConstraint]
  private let indices: [ObjectIdentifier: Int]
  /// An earlier solution. Text wraps at its widths, and margins are inherited by its places.
  private let earlier: Frames?
  /// Whether the size of a frame may give way, since a `layoutSubviews` may still set it.
  private let hasLooseFrames: Bool
  private var solver: LinearSolver
  /// What each constraint of the solver stands for, for a message. It is nil for one that holds of any rectangle.
  private var meanings: [() -> String?] = []

  /// Creates the system of `views`, of which the first is the root.
  init(of views: [UIView], constraints: [NSLayoutConstraint], after earlier: Frames?, hasLooseFrames: Bool) throws {
    let guides: [UILayoutGuide] = views.flatMap(\.layoutGuides) + constraints.flatMap(\.ownGuides)
    guard views.count + guides.count <= ViewSystem.mostViews else {
      throw GalleyError(.limitExceeded, "a cell of UIKit has at most \(ViewSystem.mostViews) views and guides")
    }
    self.views = views
    self.constraints = constraints
    self.earlier = earlier
    self.hasLooseFrames = hasLooseFrames
    indices = Dictionary((views as [NSObject] + guides).enumerated().map { (ObjectIdentifier($1), $0) }) { $1 }
    solver = LinearSolver(variableCount: 4 * (views.count + guides.count))
  }

  /// Solves the system, with the root as near to `size` as the two priorities ask.
  mutating func solve(fitting size: CGSize, across: UILayoutPriority, down: UILayoutPriority) throws -> Frames {
    let root = Box(index: 0)
    for place in [root.x, root.y] { try add(place, .equal) { nil } }
    for (side, length, priority) in [(root.width, size.width, across), (root.height, size.height, down)] {
      try Double(length).checked(in: Limits.length.lowerBound...Double.infinity, key: views[0].displayName + ".frame")
      try add(
        side + -Double(min(length, 1e6)), .equal, priority: ViewSystem.level(of: priority) ?? ViewSystem.givenSize
      ) { nil }
    }
    for (index, view) in views.enumerated() { try addRules(of: view, at: index) }
    for index in views.count..<indices.count {
      let guide = Box(index: index)
      for side in [guide.width, guide.height] { try add(side, .atLeast) { nil } }
      for side in [guide.x, guide.y, guide.width, guide.height] { try add(side, .equal, priority: 0) { nil } }
    }
    for constraint in constraints { try add(constraint) }
    let values: [Double] = try solver.solve()
    for value in values { try value.checked(in: -4e6...4e6, key: "constraints") }
    return indices.mapValues {
      CGRect(x: values[4 * $0], y: values[4 * $0 + 1], width: values[4 * $0 + 2], height: values[4 * $0 + 3])
    }
  }

  /// The solver's priority, which is nil for a required constraint. UIKit's may have a fraction.
  private static func level(of priority: UILayoutPriority) -> Int? {
    priority.rawValue < 1_000 ? max(Int(max(priority.rawValue, 0) * 10), 1) : nil
  }

  private mutating func addRules(of view: UIView, at index: Int) throws {
    let own = Box(index: index)
    let outer: Box? = index == 0 ? nil : box(of: view.superview)
    if let outer, let superview = view.superview, view.hasOwnFrame {
      try addFrame(of: view, as: own, in: outer, ofSize: superview.frame.size)
      return
    }
    for side in [own.width, own.height] {
      try add(side, .atLeast) { "\(view.displayName) has no negative size" }
      try add(side, .equal, priority: 0) { nil }
    }
    // What no constraint places stands at its superview's corner.
    for (place, start) in outer.map({ [(own.x, $0.x), (own.y, $0.y)] }) ?? [] {
      try add(place + start * -1, .equal, priority: 0) { nil }
    }
    let room: CGFloat? = view.wraps ? earlier?[ObjectIdentifier(view)]?.width : nil
    let isWrapped: Bool = room.map { $0 + 0.01 < view.intrinsicContentSize.width } ?? false
    view.wrappingWidth = room
    defer { view.wrappingWidth = nil }
    let size: CGSize = view.intrinsicContentSize
    for length in [size.width, size.height] {
      try Double(length).checked(in: Limits.length, key: view.displayName + ".intrinsicContentSize")
    }
    for (axis, side, length) in [
      (NSLayoutConstraint.Axis.horizontal, own.width, size.width), (.vertical, own.height, size.height),
    ]
    where length >= 0 {
      // Among equal priorities, text wraps before another view is squeezed, the largest view shrinks first, and the
      // first one grows first. Text that has had to wrap keeps the room that its lines leave.
      let firmness: Double = view.wraps && axis == .horizontal ? 1 / Double(2 * views.count) : 1
      try add(
        side + -Double(length), .atLeast,
        priority: ViewSystem.level(of: view.contentCompressionResistancePriority(for: axis))
          ?? ViewSystem.requiredContent,
        weight: firmness * (1 + 1 / (1 + Double(length)))
      ) { nil }
      try add(
        side + -Double(length), .atMost,
        priority: ViewSystem.level(of: view.contentHuggingPriority(for: axis)) ?? ViewSystem.requiredContent,
        weight: isWrapped && axis == .horizontal ? 0.5 : 1 + Double(index) / Double(views.count)
      ) { nil }
    }
  }

  /// Holds a view to its frame, which its mask may tie to the size of its superview.
  private mutating func addFrame(of view: UIView, as own: Box, in outer: Box, ofSize size: CGSize) throws {
    let now: CGRect = view.frame.standardized
    let grown: CGRect = Autoresizing(
      mask: view.superview?.autoresizesSubviews == true ? view.autoresizingMask : [], old: size,
      new: CGSize(width: size.width + 1, height: size.height + 1)
    ).applied(to: now)
    let (wider, taller): (LinearExpression, LinearExpression) = (
      outer.width + -Double(size.width), outer.height + -Double(size.height)
    )
    let sides: [(LinearExpression, CGFloat, CGFloat, LinearExpression)] = [
      (own.x + outer.x * -1, now.minX, grown.origin.x, wider), (own.width, now.width, grown.size.width, wider),
      (own.y + outer.y * -1, now.minY, grown.origin.y, taller), (own.height, now.height, grown.size.height, taller),
    ]
    for (index, (side, length, grownLength, growth)) in sides.enumerated() {
      let isLoose: Bool = hasLooseFrames && !index.isMultiple(of: 2)
      try Double(length).checked(in: Limits.length, key: view.displayName + ".frame")
      try add(
        side + -Double(length) + growth * Double(length - grownLength), .equal,
        priority: isLoose ? ViewSystem.looseFrame : nil
      ) {
        "\(view.displayName) keeps its frame, since its translatesAutoresizingMaskIntoConstraints is true"
      }
    }
  }

  private mutating func add(_ constraint: NSLayoutConstraint) throws {
    try constraint.check()
    let isMirrored: Bool =
      constraint.direction == .rightToLeft
      && [constraint.firstAttribute, constraint.secondAttribute].contains(
        where: NSLayoutConstraint.Attribute.directional.contains)
    // A constraint on a view that is gone, or that is outside the tree, holds nothing here.
    guard let first = value(of: constraint.firstAttribute, of: constraint.firstItem, isMirrored: isMirrored),
      let second = constraint.secondAttribute == .notAnAttribute
        ? LinearExpression() : value(of: constraint.secondAttribute, of: constraint.secondItem, isMirrored: isMirrored)
    else { return }
    let constant: Double = try Double(constraint.constant).checked(in: Limits.length, key: constraint.summary)
    let multiplier: Double = try Double(constraint.multiplier).checked(in: -10_000...10_000, key: constraint.summary)
    let relation: LinearSolver.Relation =
      constraint.relation == .equal ? .equal : constraint.relation == .lessThanOrEqual ? .atMost : .atLeast
    try add(first + second * -multiplier + -constant, relation, priority: ViewSystem.level(of: constraint.priority)) {
      constraint.summary
    }
  }

  /// An attribute of a view or a guide. Mirrored, places across count from right to left.
  private func value(of attribute: NSLayoutConstraint.Attribute, of item: AnyObject?, isMirrored: Bool)
    -> LinearExpression?
  {
    let isOfMargins: Bool = attribute.rawValue >= NSLayoutConstraint.Attribute.leftMargin.rawValue
    guard let own = box(of: isOfMargins ? (item as? UIView)?.layoutMarginsGuide : item) else { return nil }
    let sign: Double = isMirrored ? -1 : 1
    switch attribute {
    case .left, .leftMargin: return own.x * sign
    case .right, .rightMargin: return (own.x + own.width) * sign
    case .leading, .leadingMargin: return (isMirrored ? own.x + own.width : own.x) * sign
    case .trailing, .trailingMargin: return (isMirrored ? own.x : own.x + own.width) * sign
    case .centerX, .centerXWithinMargins: return (own.x + own.width * 0.5) * sign
    case .top, .topMargin: return own.y
    case .bottom, .bottomMargin: return own.y + own.height
    case .centerY, .centerYWithinMargins: return own.y + own.height * 0.5
    case .width: return own.width
    case .height: return own.height
    case .firstBaseline, .lastBaseline:
      return (item as? UIView).flatMap { baseline(of: $0, isFirst: attribute == .firstBaseline) }
    case .notAnAttribute: return nil
    }
  }

  /// A view without text has its first baseline at its top, and its last at its bottom.
  private func baseline(of given: UIView, isFirst: Bool) -> LinearExpression? {
    let view: UIView = isFirst ? given.forFirstBaselineLayout : given.forLastBaselineLayout
    guard let own = box(of: view) else { return nil }
    let width: CGFloat = earlier?[ObjectIdentifier(view)]?.width ?? ViewText.unlimited
    guard let (first, last) = view.baselines(atWidth: width) else { return isFirst ? own.y : own.y + own.height }
    return own.y + own.height * 0.5 + Double(isFirst ? first : last)
  }

  private func box(of item: AnyObject?) -> Box? {
    guard let guide = item as? UILayoutGuide, guide.kind != .free else {
      return item.flatMap { indices[ObjectIdentifier($0)] }.map(Box.init)
    }
    guard let view = guide.owningView else { return nil }
    let insets: UIEdgeInsets = guide.kind == .bounds ? .zero : ViewMargins.insets(of: view, at: frame)
    if guide.kind == .readable, frame(of: view).inset(by: insets).width > ViewSystem.readableWidth {
      Environment.current.refuse(
        "readableContentGuide", "it is that of a phone, at most \(Double(ViewSystem.readableWidth).plain) wide")
    }
    return box(of: view)?.inset(by: insets)
  }

  /// A view's frame in its superview, as far as that is known.
  private func frame(of view: UIView) -> CGRect {
    guard let own = earlier?[ObjectIdentifier(view)] else { return view.frame }
    let outer: CGPoint = view.superview.flatMap { earlier?[ObjectIdentifier($0)]?.origin } ?? .zero
    return view === views[0]
      ? CGRect(origin: view.frame.origin, size: own.size) : own.offsetBy(dx: -outer.x, dy: -outer.y)
  }

  private mutating func add(
    _ expression: LinearExpression, _ relation: LinearSolver.Relation, priority: Int? = nil, weight: Double = 1,
    meaning: @escaping () -> String?
  ) throws {
    meanings.append(meaning)
    do { try solver.add(expression, relation, priority: priority, weight: weight) } catch let conflict
      as LinearSolver.Conflict
    {
      var seen: Set<String> = []
      let lines: [String] = conflict.constraints.compactMap { meanings[$0]() }.filter { seen.insert($0).inserted }
      throw GalleyError(
        .conflict, key: "constraints",
        "these cannot all hold, and a device would break one: " + lines.joined(separator: "; "))
    }
  }
}
