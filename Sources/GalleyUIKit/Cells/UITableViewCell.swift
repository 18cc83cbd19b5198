import Foundation
import UIKitEnvironment

/// A row of a table, without the separator that the table would draw beneath it.
open class UITableViewCell: UIView, UIGestureRecognizerDelegate, ConfigurableCell {
  /// Which standard labels a cell has. Galley draws all but `value2`.
  public enum CellStyle: Int, Sendable {
    case `default`, value1, value2, subtitle
  }

  /// Whether a selected cell is grey.
  public enum SelectionStyle: Int, Sendable {
    case none, blue, gray, `default`
  }

  /// What stands at a cell's trailing edge.
  public enum AccessoryType: Int, Sendable {
    case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
  }

  public typealias ConfigurationUpdateHandler = (UITableViewCell, UICellConfigurationState) -> Void

  public let reuseIdentifier: String?
  open var accessoryType: AccessoryType = .none { didSet { standardAccessories = nil } }
  open var accessoryView: UIView?
  open var editingAccessoryType: AccessoryType = .none
  open var selectionStyle: SelectionStyle = .default
  open var separatorInset: UIEdgeInsets = .zero
  open var indentationLevel: Int = 0
  open var indentationWidth: CGFloat = 10
  open var showsReorderControl: Bool = false
  open var shouldIndentWhileEditing: Bool = true
  open var isSelected: Bool = false
  open var isHighlighted: Bool = false
  open var isEditing: Bool = false
  open var backgroundView: UIView?
  open var selectedBackgroundView: UIView?
  open var backgroundConfiguration: UIBackgroundConfiguration?
  open var contentConfiguration: (any UIContentConfiguration)? { didSet { parts.show(contentConfiguration) } }
  open var configurationUpdateHandler: ConfigurationUpdateHandler?
  open var automaticallyUpdatesContentConfiguration: Bool = true
  open var automaticallyUpdatesBackgroundConfiguration: Bool = true
  private let style: CellStyle
  private let parts = CellParts()
  private let standardParts = ListParts()
  private var standardAccessories: [UIView]?
  private let selectionView = UIView()

  public init(style: CellStyle, reuseIdentifier: String?) {
    self.style = style
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: CGRect(x: 0, y: 0, width: 320, height: 44))
    backgroundColor = .systemBackground
    selectionView.backgroundColor = .systemGray4
    contentView.frame = bounds
    addSubview(contentView)
    let standard: UIListContentConfiguration = defaultContentConfiguration()
    standard.textProperties.show(nil, or: nil, on: standardParts.label)
    standard.secondaryTextProperties.show(nil, or: nil, on: standardParts.secondaryLabel)
    (standardParts.label.numberOfLines, standardParts.secondaryLabel.numberOfLines) = (1, 1)
    standardParts.imageView.preferredSymbolConfiguration = standard.imageProperties.preferredSymbolConfiguration
  }

  public override convenience init(frame: CGRect) { self.init(style: .default, reuseIdentifier: nil) }
  public required init?(coder: NSCoder) { nil }

  public var contentView: UIView { parts.contentView }
  open var textLabel: UILabel? { standardParts.label }
  open var detailTextLabel: UILabel? { style == .default ? nil : standardParts.secondaryLabel }
  open var imageView: UIImageView? { standardParts.imageView }

  open var configurationState: UICellConfigurationState {
    var state = UICellConfigurationState(traitCollection: traitCollection)
    (state.isSelected, state.isHighlighted, state.isEditing) = (isSelected, isHighlighted, isEditing)
    return state
  }

  public func defaultContentConfiguration() -> UIListContentConfiguration {
    style == .subtitle ? .subtitleCell() : style == .default ? .cell() : .valueCell()
  }

  public func defaultBackgroundConfiguration() -> UIBackgroundConfiguration { .listPlainCell() }
  open func updateConfiguration(using state: UICellConfigurationState) {}
  open func setNeedsUpdateConfiguration() { parts.configuredState = nil }
  open func prepareForReuse() {}
  open func setSelected(_ selected: Bool, animated: Bool) { isSelected = selected }
  open func setHighlighted(_ highlighted: Bool, animated: Bool) { isHighlighted = highlighted }
  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }

  override var standardMargins: NSDirectionalEdgeInsets { CellContentView.margins(ofRow: self) }
  override func places(_ subview: UIView) -> Bool { parts.has(subview) }
  override func partConstraints() -> [NSLayoutConstraint] { parts.constraints(in: self) }

  override func prepareParts() {
    let state: UICellConfigurationState = configurationState
    parts.configure(self, for: state) { configurationUpdateHandler?(self, state) }
    if isEditing { Environment.current.refuse("isEditing", "a table draws those controls") }
    if style == .value2, !standardParts.isEmpty { Environment.current.refuse("CellStyle.value2") }
    if indentationLevel != 0 { Environment.current.refuse("indentationLevel") }
    if separatorInset.left > layoutMargins.left, contentConfiguration == nil, !standardParts.isEmpty {
      Environment.current.refuse("separatorInset", "on a device it moves the standard labels")
    }
    var standard: UIListContentConfiguration = defaultContentConfiguration()
    standard.textToSecondaryTextVerticalPadding = 0
    parts.contentView.list = contentConfiguration == nil ? (standardParts, standard) : nil
    let showsSelection: Bool = (isSelected || isHighlighted) && selectionStyle != .none
    parts.arrange(
      in: self,
      background: automaticallyUpdatesBackgroundConfiguration && showsSelection
        ? backgroundConfiguration?.updated(for: state) : backgroundConfiguration,
      backgroundViews: [
        backgroundView,
        showsSelection && backgroundConfiguration == nil ? selectedBackgroundView ?? selectionView : nil,
      ],
      trailing: accessoryView.map { [$0] } ?? accessories)
  }

  private var accessories: [UIView] {
    if let standardAccessories { return standardAccessories }
    let own: [UIView] =
      switch accessoryType {
      case .none: []
      case .disclosureIndicator: [CellParts.chevron()]
      case .detailDisclosureButton: [CellParts.detail(), CellParts.chevron()]
      case .checkmark: [CellParts.checkmark()]
      case .detailButton: [CellParts.detail()]
      }
    standardAccessories = own
    return own
  }
}

/// The header or the footer of a table's section.
open class UITableViewHeaderFooterView: UIView {
  public let reuseIdentifier: String?
  open var backgroundView: UIView?
  open var backgroundConfiguration: UIBackgroundConfiguration?
  open var contentConfiguration: (any UIContentConfiguration)? { didSet { parts.show(contentConfiguration) } }
  private let parts = CellParts()
  private let standardParts = ListParts()

  public init(reuseIdentifier: String?) {
    self.reuseIdentifier = reuseIdentifier
    super.init(frame: .zero)
    addSubview(contentView)
    defaultContentConfiguration().textProperties.show(nil, or: nil, on: standardParts.label)
  }

  public override convenience init(frame: CGRect) {
    self.init(reuseIdentifier: nil)
    self.frame = frame
  }

  public required init?(coder: NSCoder) { nil }

  public var contentView: UIView { parts.contentView }
  open var textLabel: UILabel? { standardParts.label }

  public func defaultContentConfiguration() -> UIListContentConfiguration { .plainHeader() }
  open func prepareForReuse() {}

  override var standardMargins: NSDirectionalEdgeInsets { CellContentView.margins(ofRow: self) }
  override func places(_ subview: UIView) -> Bool { parts.has(subview) }
  override func partConstraints() -> [NSLayoutConstraint] { parts.constraints(in: self) }

  override func prepareParts() {
    parts.contentView.list = contentConfiguration == nil ? (standardParts, defaultContentConfiguration()) : nil
    parts.arrange(in: self, background: backgroundConfiguration, backgroundViews: [backgroundView])
  }
}
