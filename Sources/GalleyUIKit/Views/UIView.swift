import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// A rectangle with a background and subviews. It only holds what the app says: `ViewTree` lays it out, and
/// `ViewPainter` draws it.
open class UIView: UIResponder {
  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
  public nonisolated static let layoutFittingExpandedSize = CGSize(width: 10_000, height: 10_000)

  public init(frame: CGRect) {
    super.init()
    (layer.frame, layer.view) = (frame, self)
  }

  public override convenience init() { self.init(frame: .zero) }

  /// Galley reads no archive of Interface Builder, so this gives nil.
  public required init?(coder: NSCoder) { nil }

  // MARK: Appearance

  public let layer = CALayer()
  open var backgroundColor: UIColor? { didSet { layer.backgroundColor = nil } }
  open var contentMode: ContentMode = .scaleToFill
  open var transform: CGAffineTransform = .identity
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
  open var minimumContentSizeCategory: UIContentSizeCategory?
  open var maximumContentSizeCategory: UIContentSizeCategory?
  private var ownTint: UIColor?

  open var tintColor: UIColor! {
    get { ownTint ?? superview?.tintColor ?? .tintColor }
    set {
      ownTint = newValue
      for view in descendants { view.tintColorDidChange() }
    }
  }

  open var alpha: CGFloat {
    get { CGFloat(layer.opacity) }
    set { layer.opacity = Float(newValue) }
  }

  open var isHidden: Bool {
    get { layer.isHidden }
    set { layer.isHidden = newValue }
  }

  open var clipsToBounds: Bool {
    get { layer.masksToBounds }
    set { layer.masksToBounds = newValue }
  }

  open var traitCollection: UITraitCollection { UITraitCollection(traits) }

  open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    switch semanticContentAttribute {
    case .unspecified: Environment.current.traits.isRightToLeft ? .rightToLeft : .leftToRight
    case .forceRightToLeft: .rightToLeft
    case .playback, .spatial, .forceLeftToRight: .leftToRight
    }
  }

  open func tintColorDidChange() {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func draw(_ rect: CGRect) {}
  open func setNeedsDisplay() {}

  // MARK: Subviews

  public private(set) weak var superview: UIView?
  public private(set) var subviews: [UIView] = []
  open var tag: Int = 0

  open func addSubview(_ view: UIView) { place(view, at: .max) }
  open func insertSubview(_ view: UIView, at index: Int) { place(view, at: index) }
  open func bringSubviewToFront(_ view: UIView) { if view.superview === self { place(view, at: .max) } }
  open func sendSubviewToBack(_ view: UIView) { if view.superview === self { place(view, at: 0) } }

  open func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
    place(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling).map { $0 + 1 } ?? .max)
  }

  open func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
    place(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling) ?? 0)
  }

  open func removeFromSuperview() {
    guard let parent = superview else { return }
    willMove(toSuperview: nil)
    parent.willRemoveSubview(self)
    for ancestor in parent.ancestors {
      ancestor.removeConstraints(ancestor.constraints.filter { $0.views.contains { $0.isDescendant(of: self) } })
    }
    parent.subviews.removeAll { $0 === self }
    layer.removeFromSuperlayer()
    superview = nil
    didMoveToSuperview()
  }

  public func isDescendant(of view: UIView) -> Bool { ancestors.contains(view) }
  public func viewWithTag(_ tag: Int) -> UIView? { descendants.first { $0.tag == tag } }

  open func didAddSubview(_ subview: UIView) {}
  open func willRemoveSubview(_ subview: UIView) {}
  open func willMove(toSuperview newSuperview: UIView?) {}
  open func didMoveToSuperview() {}
  open func didMoveToWindow() {}

  // MARK: Frames

  open var autoresizingMask: AutoresizingMask = []
  open var autoresizesSubviews: Bool = true

  open var frame: CGRect {
    get { layer.frame }
    set {
      let old: CGSize = exchange(&layer.frame, with: newValue).size
      guard autoresizesSubviews, old != newValue.size else { return }
      for view in subviews where view.hasOwnFrame && !view.autoresizingMask.isEmpty {
        view.frame = Autoresizing(mask: view.autoresizingMask, old: old, new: newValue.size).applied(to: view.frame)
      }
    }
  }

  open var bounds: CGRect {
    get { CGRect(origin: .zero, size: frame.size) }
    set {
      if newValue.origin != .zero { Environment.current.refuse("bounds.origin") }
      frame = frame.insetBy(dx: (frame.width - newValue.width) / 2, dy: (frame.height - newValue.height) / 2)
    }
  }

  open var center: CGPoint {
    get { CGPoint(x: frame.midX, y: frame.midY) }
    set { frame.origin = CGPoint(x: newValue.x - frame.width / 2, y: newValue.y - frame.height / 2) }
  }

  public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
    let (own, other): (CGPoint, CGPoint) = (originInRoot, view?.originInRoot ?? .zero)
    return CGPoint(x: point.x + own.x - other.x, y: point.y + own.y - other.y)
  }

  public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { (view ?? root).convert(point, to: self) }
  public func convert(_ rect: CGRect, from view: UIView?) -> CGRect { (view ?? root).convert(rect, to: self) }

  public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
    CGRect(origin: convert(rect.origin, to: view), size: rect.size)
  }

  // MARK: Margins

  open var preservesSuperviewLayoutMargins: Bool = false
  open var insetsLayoutMarginsFromSafeArea: Bool = true
  open var safeAreaInsets: UIEdgeInsets { .zero }
  private(set) var margins: ViewMargins = .standard { didSet { if margins != oldValue { layoutMarginsDidChange() } } }

  open var layoutMargins: UIEdgeInsets {
    get { ViewMargins.insets(of: self, at: \.frame) }
    set { margins = .fixed(newValue) }
  }

  open var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get { NSDirectionalEdgeInsets(layoutMargins, isRightToLeft: isRightToLeft) }
    set { margins = .directional(newValue) }
  }

  public private(set) lazy var layoutMarginsGuide = UILayoutGuide(.margins, of: self)
  /// On a phone, the readable width is all that the margins leave.
  public private(set) lazy var readableContentGuide = UILayoutGuide(.readable, of: self)
  public private(set) lazy var safeAreaLayoutGuide = UILayoutGuide(.bounds, of: self)

  open func layoutMarginsDidChange() {}
  open func safeAreaInsetsDidChange() {}

  // MARK: Constraints

  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  public internal(set) var constraints: [NSLayoutConstraint] = []
  public private(set) var layoutGuides: [UILayoutGuide] = []
  var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var resistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]

  open var intrinsicContentSize: CGSize { CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric) }
  open var forFirstBaselineLayout: UIView { forLastBaselineLayout }
  open var forLastBaselineLayout: UIView { self }
  open class var requiresConstraintBasedLayout: Bool { false }

  public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
  public func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
  public func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
  public func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }

  public func addLayoutGuide(_ guide: UILayoutGuide) {
    guide.owningView?.removeLayoutGuide(guide)
    guide.owningView = self
    layoutGuides.append(guide)
  }

  public func removeLayoutGuide(_ guide: UILayoutGuide) {
    for ancestor in ancestors {
      ancestor.removeConstraints(ancestor.constraints.filter { $0.firstItem === guide || $0.secondItem === guide })
    }
    layoutGuides.removeAll { $0 === guide }
    guide.owningView = nil
  }

  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    hugging[axis] ?? .defaultLow
  }

  open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    hugging[axis] = priority
  }

  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    resistance[axis] ?? .defaultHigh
  }

  open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    resistance[axis] = priority
  }

  // MARK: Layout

  /// Whether `ViewTree` is at work on the tree that this view is the root of.
  var isBeingLaidOut: Bool = false
  /// How many of `ViewTree`'s solutions for this view are under way, one inside another.
  var solvingDepth: Int = 0
  private var isPreparingParts: Bool = false
  private var hasStaleConstraints: Bool = true

  open func setNeedsUpdateConstraints() { hasStaleConstraints = true }
  open func needsUpdateConstraints() -> Bool { hasStaleConstraints }
  open func updateConstraints() {}

  open func updateConstraintsIfNeeded() {
    for view in descendants.reversed() where exchange(&view.hasStaleConstraints, with: false) {
      view.updateConstraints()
    }
  }

  // Each layout starts afresh, so no frame needs to be marked as stale.
  open func setNeedsLayout() {}
  open func invalidateIntrinsicContentSize() {}
  open func layoutSubviews() {}
  open func layoutIfNeeded() { Environment.current.attempt { try ViewTree(root).layOut() } }
  open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
  open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

  open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
    systemLayoutSizeFitting(
      targetSize, withHorizontalFittingPriority: .fittingSizeLevel, verticalFittingPriority: .fittingSizeLevel)
  }

  open func systemLayoutSizeFitting(
    _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
    verticalFittingPriority: UILayoutPriority
  ) -> CGSize {
    Environment.current.attempt {
      try ViewTree(self).size(fitting: targetSize, across: horizontalFittingPriority, down: verticalFittingPriority)
    } ?? .zero
  }

  // MARK: Interaction, which draws nothing

  open var isUserInteractionEnabled: Bool = true
  open var isOpaque: Bool = true
  open var isMultipleTouchEnabled: Bool = false
  open var isExclusiveTouch: Bool = false
  open var showsLargeContentViewer: Bool = false
  open var accessibilityIgnoresInvertColors: Bool = false
  open var gestureRecognizers: [UIGestureRecognizer]?

  open func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers = (gestureRecognizers ?? []) + [recognizer]
  }
  open func removeGestureRecognizer(_ recognizer: UIGestureRecognizer) {
    gestureRecognizers?.removeAll { $0 === recognizer }
  }
  open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }
  open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
  @discardableResult open func endEditing(_ force: Bool) -> Bool { true }

  // MARK: What each of Galley's own kinds of view adds

  /// The width at which the view's text wraps, while its intrinsic size is asked for.
  var wrappingWidth: CGFloat?
  /// Whether the view's height depends on its width.
  var wraps: Bool { false }
  var standardMargins: NSDirectionalEdgeInsets { NSDirectionalEdgeInsets(top: 8, leading: 8, bottom: 8, trailing: 8) }

  /// Brings the view's own subviews up to date with its properties.
  func prepareParts() {}
  /// The constraints by which the view places subviews itself.
  func partConstraints() -> [NSLayoutConstraint] { [] }
  /// Whether `partConstraints` place a subview, whatever that says of its frame.
  func places(_ subview: UIView) -> Bool { false }
  /// The first and the last baseline of the view's own text at a width, each from the middle of the view.
  func baselines(atWidth width: CGFloat) -> (first: CGFloat, last: CGFloat)? { nil }
  /// The view's own text or image, and where that lies in its bounds.
  func content(in environment: Environment) throws -> (content: any ViewContent, frame: CGRect)? { nil }

  // MARK: Helpers

  /// This view and those around it, from the inside.
  var ancestors: [UIView] { Array(sequence(first: self, next: \.superview)) }
  /// This view and all those inside it, each before its subviews.
  var descendants: [UIView] { [self] + subviews.flatMap(\.descendants) }
  /// The outermost of the app's views around this one.
  var root: UIView { superview is HostView ? self : superview?.root ?? self }
  var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }
  /// Whether the view is placed by its frame, and not by constraints.
  var hasOwnFrame: Bool { translatesAutoresizingMaskIntoConstraints && superview?.places(self) != true }

  /// The variant's traits, with what this view and those around it override.
  var traits: Traits { TraitOverrides(of: self).applied(to: superview?.traits ?? Environment.current.traits) }

  /// Runs `body` under this view's traits. An error fails the cell, and gives nil.
  func inOwnEnvironment<Value>(_ body: (Environment) throws -> Value?) -> Value? {
    var result: Value?
    underOwnTraits { result = Environment.current.attempt { try body(.current) } ?? nil }
    return result
  }

  /// `color`, or this view's tint where that is what the colour stands for.
  func resolvingTint(_ color: UIColor) -> UIColor { color === UIColor.tintColor ? tintColor ?? color : color }

  /// Calls `prepareParts`, unless the app's code that it runs has led back here.
  func updateParts() {
    guard !exchange(&isPreparingParts, with: true) else { return }
    prepareParts()
    isPreparingParts = false
  }

  /// Runs the app's code with this view's traits as the current ones, as UIKit does.
  func underOwnTraits(_ body: () -> Void) { Environment.current.run(under: traits, body) }

  private var originInRoot: CGPoint {
    ancestors.prefix { [root] in $0 !== root }.reduce(.zero) {
      CGPoint(x: $0.x + $1.frame.minX, y: $0.y + $1.frame.minY)
    }
  }

  private func place(_ view: UIView, at index: Int) {
    guard !isDescendant(of: view) else {
      return Environment.current.fail(GalleyError(.invalidValue, key: "addSubview", "a view is inside itself"))
    }
    guard layer.canHold(view.layer) else { return }
    let isNew: Bool = view.superview !== self
    if isNew {
      view.removeFromSuperview()
      view.willMove(toSuperview: self)
    }
    subviews.removeAll { $0 === view }
    subviews.insert(view, at: min(max(index, 0), subviews.count))
    if let next = subviews.drop(while: { $0 !== view }).dropFirst().first {
      layer.insertSublayer(view.layer, below: next.layer)
    } else {
      layer.addSublayer(view.layer)
    }
    view.superview = self
    guard isNew else { return }
    view.didMoveToSuperview()
    didAddSubview(view)
  }
}
