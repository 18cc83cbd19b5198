import Foundation
import UIKitEnvironment

/// The constraints by which a stack places its views, with the priorities that UIKit's own have.
@MainActor struct StackConstraints {
  private typealias Attribute = NSLayoutConstraint.Attribute

  /// The attributes of one axis.
  private struct Sides {
    let start, center, end, length: Attribute

    static let horizontal = Sides(start: .leading, center: .centerX, end: .trailing, length: .width)
    static let vertical = Sides(start: .top, center: .centerY, end: .bottom, length: .height)
  }

  private let stack: UIStackView
  private let views: [UIView]
  /// What the views fill: the stack, or its margins.
  private let canvas: NSObject
  private let along, across: Sides

  init(of stack: UIStackView) {
    self.stack = stack
    views = stack.shownViews
    canvas = stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide : stack
    (along, across) = stack.axis == .horizontal ? (.horizontal, .vertical) : (.vertical, .horizontal)
  }

  var all: [NSLayoutConstraint] {
    guard let first = views.first, let last = views.last else { return [] }
    return [rule(first, along.start, .equal, canvas), rule(last, along.end, .equal, canvas)] + gaps + lengths
      + textWidths + alignment
  }

  private var neighbours: [(before: UIView, after: UIView)] { zip(views, views.dropFirst()).map { ($0, $1) } }

  private var usesBaselines: Bool { stack.isBaselineRelativeArrangement && stack.axis == .vertical }

  private func spacing(after view: UIView) -> CGFloat {
    let custom: CGFloat = stack.customSpacing(after: view)
    let own: CGFloat = custom == UIStackView.spacingUseDefault ? stack.spacing : custom
    guard own == UIStackView.spacingUseSystem else { return own == UIStackView.spacingUseDefault ? 0 : own }
    if usesBaselines { Environment.current.refuse("spacingUseSystem", "between baselines, give a number") }
    return NSLayoutDimension.systemSpacing
  }

  private var gaps: [NSLayoutConstraint] {
    let isSpread: Bool = [.equalSpacing, .equalCentering].contains(stack.distribution)
    let least: [NSLayoutConstraint] = neighbours.map { before, after in
      rule(
        after, usesBaselines ? .firstBaseline : along.start, isSpread ? .greaterThanOrEqual : .equal, before,
        usesBaselines ? .lastBaseline : along.end, plus: spacing(after: before))
    }
    guard isSpread else { return least }
    // A guide spans each gap, or each distance between two centres, and all are equally long.
    let byCenters: Bool = stack.distribution == .equalCentering
    let guides: [UILayoutGuide] = neighbours.map { _ in UILayoutGuide(.free, of: stack) }
    least.first?.ownGuides = guides
    return least
      + zip(guides, neighbours).flatMap { guide, pair in
        [
          rule(guide, along.start, .equal, pair.before, byCenters ? along.center : along.end),
          rule(guide, along.end, .equal, pair.after, byCenters ? along.center : along.start),
          rule(guide, along.length, .equal, guides[0]).at(byCenters ? 149 : 1_000),
        ]
      }
  }

  private var lengths: [NSLayoutConstraint] {
    if stack.distribution == .fillEqually { return views.dropFirst().map { rule($0, along.length, .equal, views[0]) } }
    guard stack.distribution == .fillProportionally else { return [] }
    let own: [CGFloat] = views.map { view in
      let size: CGSize = view is UIStackView ? view.systemLayoutSizeFitting(.zero) : view.intrinsicContentSize
      return max(stack.axis == .horizontal ? size.width : size.height, 0)
    }
    let total: CGFloat = own.reduce(0, +) + neighbours.reduce(0) { $0 + spacing(after: $1.before) }
    guard total > 0 else { return [] }
    return views.indices.map {
      rule(views[$0], along.length, .equal, canvas, times: own[$0] / total).at(max(999 - Float($0), 1))
    }
  }

  /// Labels that wrap side by side get at most an equal share each. Otherwise the longest could lose all its width.
  private var textWidths: [NSLayoutConstraint] {
    let labels: [UIView] = views.filter { $0 is UILabel && $0.wraps }
    guard stack.axis == .horizontal, labels.count > 1 else { return [] }
    let share: CGFloat = 1 / CGFloat(labels.count)
    let gaps: CGFloat = neighbours.reduce(0) { $0 + spacing(after: $1.before) }
    return labels.map { rule($0, .width, .lessThanOrEqual, canvas, times: share, plus: -gaps * share).at(951) }
  }

  private var alignment: [NSLayoutConstraint] {
    let isRow: Bool = stack.axis == .horizontal
    let shared: Attribute? =
      switch stack.alignment {
      case .fill: nil
      case .leading: across.start
      case .center: across.center
      case .trailing: across.end
      case .firstBaseline: isRow ? .firstBaseline : across.start
      case .lastBaseline: isRow ? .lastBaseline : across.start
      }
    guard let shared else {
      return views.flatMap { [rule($0, across.start, .equal, canvas), rule($0, across.end, .equal, canvas)] }
    }
    let isBaseline: Bool = shared == .firstBaseline || shared == .lastBaseline
    let inside: [NSLayoutConstraint] = views.flatMap { view in
      [
        rule(view, across.start, .greaterThanOrEqual, canvas), rule(view, across.end, .lessThanOrEqual, canvas),
        rule(view, shared, .equal, isBaseline ? views[0] : canvas),
        // A view that has no size of its own has none.
        rule(view, across.length, .equal, nil).at(25),
      ]
    }
    // The stack is no larger than its views need, and views on a baseline stand at its top.
    return inside + [rule(canvas, across.length, .equal, nil).at(49)]
      + (isBaseline ? [rule(views[0], across.start, .equal, canvas).at(24)] : [])
  }

  private func rule(
    _ item: NSObject, _ attribute: Attribute, _ relation: NSLayoutConstraint.Relation, _ other: NSObject?,
    _ otherAttribute: Attribute? = nil, times multiplier: CGFloat = 1, plus constant: CGFloat = 0
  ) -> NSLayoutConstraint {
    NSLayoutConstraint(
      item: item, attribute: attribute, relatedBy: relation, toItem: other, attribute: otherAttribute ?? attribute,
      multiplier: multiplier, constant: constant)
  }
}
