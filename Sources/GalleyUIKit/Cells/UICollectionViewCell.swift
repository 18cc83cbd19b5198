import Foundation
import UIKitEnvironment

/// A view of a collection.
open class UICollectionReusableView: UIView {
  open var reuseIdentifier: String? { nil }

  open func prepareForReuse() {}
}

/// A cell of a collection.
open class UICollectionViewCell: UICollectionReusableView, ConfigurableCell {
  public typealias ConfigurationUpdateHandler = (UICollectionViewCell, UICellConfigurationState) -> Void

  open var isSelected: Bool = false
  open var isHighlighted: Bool = false
  open var backgroundView: UIView?
  open var selectedBackgroundView: UIView?
  open var backgroundConfiguration: UIBackgroundConfiguration?
  open var contentConfiguration: (any UIContentConfiguration)? { didSet { parts.show(contentConfiguration) } }
  open var configurationUpdateHandler: ConfigurationUpdateHandler?
  open var automaticallyUpdatesContentConfiguration: Bool = true
  open var automaticallyUpdatesBackgroundConfiguration: Bool = true
  fileprivate let parts = CellParts()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    parts.contentView.isOfList = false
    contentView.frame = bounds
    addSubview(contentView)
  }

  public required init?(coder: NSCoder) { nil }

  public var contentView: UIView { parts.contentView }

  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    (state.isSelected, state.isHighlighted) = (isSelected, isHighlighted)
    return state
  }

  public func defaultBackgroundConfiguration() -> UIBackgroundConfiguration {
    self is UICollectionViewListCell ? .listPlainCell() : .clear()
  }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open func setNeedsUpdateConfiguration() { parts.configuredState = nil }

  /// The views before and after the content.
  var accessoryViews: (leading: [UIView], trailing: [UIView]) { ([], []) }

  override func places(_ subview: UIView) -> Bool { parts.has(subview) }
  override func partConstraints() -> [NSLayoutConstraint] { parts.constraints(in: self) }

  override func prepareParts() {
    let state: UICellConfigurationState = configurationState
    parts.configure(self, for: state) { configurationUpdateHandler?(self, state) }
    parts.arrange(
      in: self,
      background: automaticallyUpdatesBackgroundConfiguration
        ? backgroundConfiguration?.updated(for: state) : backgroundConfiguration,
      backgroundViews: [backgroundView, isSelected || isHighlighted ? selectedBackgroundView : nil],
      leading: accessoryViews.leading, trailing: accessoryViews.trailing)
  }
}

/// A row of a list, without the separator that the list would draw beneath it.
open class UICollectionViewListCell: UICollectionViewCell {
  open var accessories: [UICellAccessory] = []
  open var indentationLevel: Int = 0
  open var indentationWidth: CGFloat = 10
  /// Where the list would draw its separator. Constraints on it change nothing else.
  public let separatorLayoutGuide = UILayoutGuide()

  public override init(frame: CGRect) {
    super.init(frame: frame)
    parts.contentView.isOfList = true
    backgroundConfiguration = .listPlainCell()
    addLayoutGuide(separatorLayoutGuide)
  }

  public required init?(coder: NSCoder) { nil }

  public func defaultContentConfiguration() -> UIListContentConfiguration { .cell() }

  override var standardMargins: NSDirectionalEdgeInsets { CellContentView.margins(ofRow: self) }

  override var accessoryViews: (leading: [UIView], trailing: [UIView]) {
    if indentationLevel != 0 { Environment.current.refuse("indentationLevel") }
    // The system's own accessories stand nearest the edge.
    let shown: [UICellAccessory] = accessories.filter { $0.view != nil }.sorted { $0.rank < $1.rank }
    return (shown.filter(\.isLeading).compactMap(\.view), shown.filter { !$0.isLeading }.compactMap(\.view))
  }
}

/// Something beside the content of a list's row. The row is never being edited, so one that shows only then is left out.
@preconcurrency @MainActor public struct UICellAccessory {
  /// When an accessory shows.
  public enum DisplayedState: Sendable {
    case always, whenEditing, whenNotEditing
  }

  /// On which side an accessory stands.
  public enum Placement: Sendable {
    case leading(displayed: DisplayedState = .always)
    case trailing(displayed: DisplayedState = .always)
  }

  /// How one of the system's accessories looks.
  public struct Options {
    public var isHidden: Bool
    public var tintColor: UIColor?

    public init(isHidden: Bool? = nil, tintColor: UIColor? = nil) {
      self.isHidden = isHidden ?? false
      self.tintColor = tintColor
    }
  }

  /// An app's own view as an accessory.
  public struct CustomViewConfiguration {
    public let customView: UIView
    public let placement: Placement
    public var isHidden: Bool

    public init(customView: UIView, placement: Placement, isHidden: Bool? = nil, maintainsFixedSize: Bool? = nil) {
      (self.customView, self.placement, self.isHidden) = (customView, placement, isHidden ?? false)
    }
  }

  public typealias DisclosureIndicatorOptions = Options
  public typealias CheckmarkOptions = Options
  public typealias DetailOptions = Options
  public typealias LabelOptions = Options

  fileprivate let view: UIView?
  fileprivate let rank: Int
  fileprivate var isLeading: Bool = false

  private init(_ view: UIView?, rank: Int, displayed: DisplayedState, isHidden: Bool) {
    self.view = displayed == .whenEditing ? nil : view
    self.rank = rank
    // A hidden accessory keeps its room.
    if isHidden { view?.isHidden = true }
  }

  public static func disclosureIndicator(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(CellParts.chevron(tint: options.tintColor), rank: 4, displayed: displayed, isHidden: options.isHidden)
  }

  public static func detail(
    displayed: DisplayedState = .always, options: Options = Options(), actionHandler: (() -> Void)? = nil
  ) -> Self {
    Self(CellParts.detail(tint: options.tintColor), rank: 3, displayed: displayed, isHidden: options.isHidden)
  }

  public static func checkmark(displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    Self(CellParts.checkmark(tint: options.tintColor), rank: 2, displayed: displayed, isHidden: options.isHidden)
  }

  public static func label(text: String, displayed: DisplayedState = .always, options: Options = Options()) -> Self {
    let label = UILabel()
    (label.text, label.font, label.textColor) = (
      text, .preferredFont(forTextStyle: .body), options.tintColor ?? .secondaryLabel
    )
    return Self(label, rank: 1, displayed: displayed, isHidden: options.isHidden)
  }

  public static func customView(configuration: CustomViewConfiguration) -> Self {
    switch configuration.placement {
    case .leading(let displayed):
      var own = Self(configuration.customView, rank: 0, displayed: displayed, isHidden: configuration.isHidden)
      own.isLeading = true
      return own
    case .trailing(let displayed):
      return Self(configuration.customView, rank: 0, displayed: displayed, isHidden: configuration.isHidden)
    }
  }

  public static func delete(displayed: DisplayedState = .whenEditing, actionHandler: (() -> Void)? = nil) -> Self {
    editingControl("delete", displayed: displayed)
  }

  public static func reorder(displayed: DisplayedState = .whenEditing) -> Self {
    editingControl("reorder", displayed: displayed)
  }
  public static func multiselect(displayed: DisplayedState = .whenEditing) -> Self {
    editingControl("multiselect", displayed: displayed)
  }

  private static func editingControl(_ name: String, displayed: DisplayedState) -> Self {
    if displayed != .whenEditing { Environment.current.refuse("UICellAccessory.\(name)") }
    return Self(nil, rank: 0, displayed: displayed, isHidden: false)
  }
}
