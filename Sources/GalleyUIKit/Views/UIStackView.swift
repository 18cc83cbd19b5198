import Foundation

/// Views in a row or a column. As on a device, it places them by constraints, which `StackConstraints` makes.
open class UIStackView: UIView {
  /// How the views share the stack's length.
  public enum Distribution: Int, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  /// How the views stand across the stack.
  public enum Alignment: Int, Sendable {
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    public static var top: Alignment { .leading }
    public static var bottom: Alignment { .trailing }
  }

  public nonisolated static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude)
  public nonisolated static let spacingUseSystem = CGFloat(Float.leastNormalMagnitude)

  open var axis: NSLayoutConstraint.Axis = .horizontal
  open var distribution: Distribution = .fill
  open var alignment: Alignment = .fill
  open var spacing: CGFloat = 0
  open var isLayoutMarginsRelativeArrangement: Bool = false
  open var isBaselineRelativeArrangement: Bool = false
  public private(set) var arrangedSubviews: [UIView] = []
  private var customSpacings: [ObjectIdentifier: CGFloat] = [:]

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init(coder: NSCoder) { super.init(frame: .zero) }

  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    views.forEach(addArrangedSubview)
  }

  open func addArrangedSubview(_ view: UIView) { arrange(view, at: .max) }
  open func insertArrangedSubview(_ view: UIView, at stackIndex: Int) { arrange(view, at: stackIndex) }

  open func removeArrangedSubview(_ view: UIView) {
    arrangedSubviews.removeAll { $0 === view }
    customSpacings[ObjectIdentifier(view)] = nil
  }

  open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {
    if arrangedSubviews.contains(view) { customSpacings[ObjectIdentifier(view)] = spacing }
  }

  open func customSpacing(after view: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(view)] ?? UIStackView.spacingUseDefault
  }

  open override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

  open override var forFirstBaselineLayout: UIView { baselineView(among: shownViews)?.forFirstBaselineLayout ?? self }
  open override var forLastBaselineLayout: UIView {
    baselineView(among: shownViews.reversed())?.forLastBaselineLayout ?? self
  }

  var shownViews: [UIView] { arrangedSubviews.filter { !$0.isHidden } }

  override var standardMargins: NSDirectionalEdgeInsets { .zero }
  override func places(_ subview: UIView) -> Bool { arrangedSubviews.contains(subview) }
  override func partConstraints() -> [NSLayoutConstraint] { StackConstraints(of: self).all }

  /// The first of a column's views, or the tallest of a row's.
  private func baselineView(among views: [UIView]) -> UIView? {
    axis == .vertical ? views.first : views.max { $0.intrinsicContentSize.height < $1.intrinsicContentSize.height }
  }

  private func arrange(_ view: UIView, at index: Int) {
    view.translatesAutoresizingMaskIntoConstraints = false
    if view.superview !== self { addSubview(view) }
    arrangedSubviews.removeAll { $0 === view }
    arrangedSubviews.insert(view, at: min(max(index, 0), arrangedSubviews.count))
  }
}
