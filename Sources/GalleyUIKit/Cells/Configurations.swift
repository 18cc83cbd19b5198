import Foundation

/// The state that a configuration may depend on.
public protocol UIConfigurationState {
  /// The traits of the view.
  var traitCollection: UITraitCollection { get set }
}

/// The state of a header or a footer.
public struct UIViewConfigurationState: UIConfigurationState, Hashable {
  public var traitCollection: UITraitCollection
  public var isDisabled: Bool = false
  public var isHighlighted: Bool = false
  public var isSelected: Bool = false
  public var isFocused: Bool = false
  public var isPinned: Bool = false

  public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

/// The state of a cell.
public struct UICellConfigurationState: UIConfigurationState, Hashable {
  public var traitCollection: UITraitCollection
  public var isDisabled: Bool = false
  public var isHighlighted: Bool = false
  public var isSelected: Bool = false
  public var isFocused: Bool = false
  public var isEditing: Bool = false
  public var isExpanded: Bool = false
  public var isSwiped: Bool = false
  public var isReordering: Bool = false

  public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

/// What a cell's content view is made from.
public protocol UIContentConfiguration {
  /// Makes the view.
  @MainActor func makeContentView() -> any UIView & UIContentView
  /// This configuration in a state.
  func updated(for state: any UIConfigurationState) -> Self
}

/// A view that shows a configuration.
@preconcurrency @MainActor public protocol UIContentView {
  /// What it shows.
  var configuration: any UIContentConfiguration { get set }
}

/// Changes a colour of a configuration.
public struct UIConfigurationColorTransformer {
  public let transform: (UIColor) -> UIColor

  public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }

  public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
}

/// What is behind a cell or a button.
public struct UIBackgroundConfiguration {
  public var backgroundColor: UIColor?
  public var backgroundColorTransformer: UIConfigurationColorTransformer?
  public var cornerRadius: CGFloat = 0
  public var backgroundInsets: NSDirectionalEdgeInsets = .zero
  public var strokeColor: UIColor?
  public var strokeWidth: CGFloat = 0
  public var image: UIImage?
  public var imageContentMode: UIView.ContentMode = .scaleToFill
  /// The colour of its kind of cell. While `backgroundColor` is that, it follows the cell's state.
  private var standardColor: UIColor?

  private init(_ color: UIColor?, cornerRadius: CGFloat = 0) {
    (backgroundColor, standardColor) = (color, color)
    self.cornerRadius = cornerRadius
  }

  public static func clear() -> Self { Self(nil) }
  public static func listCell() -> Self { listPlainCell() }
  public static func listPlainCell() -> Self { Self(.systemBackground) }
  public static func listGroupedCell() -> Self { Self(.secondarySystemGroupedBackground) }
  public static func listSidebarCell() -> Self { Self(.clear, cornerRadius: 10) }
  public static func listPlainHeaderFooter() -> Self { Self(.clear) }
  public static func listGroupedHeaderFooter() -> Self { Self(.clear) }

  public func updated(for state: any UIConfigurationState) -> Self {
    guard let cell = state as? UICellConfigurationState, cell.isSelected || cell.isHighlighted, standardColor != nil,
      backgroundColor == standardColor
    else { return self }
    var own: Self = self
    own.backgroundColor = .systemGray4
    return own
  }

  /// Gives `plate` this look. `standardColor` is its colour where the configuration has none.
  @MainActor func show(on plate: UIImageView, standardColor: UIColor?) {
    // A colour that was taken away stands for the tint.
    let color: UIColor? = backgroundColor ?? standardColor ?? (self.standardColor == nil ? nil : plate.tintColor)
    plate.backgroundColor = backgroundColorTransformer.map { $0(color ?? plate.tintColor) } ?? color
    (plate.image, plate.contentMode, plate.clipsToBounds) = (image, imageContentMode, true)
    (plate.layer.cornerRadius, plate.layer.borderWidth) = (cornerRadius, strokeWidth)
    plate.layer.borderColor =
      plate.resolvingTint(strokeColor ?? .tintColor).resolvedColor(with: plate.traitCollection).cgColor
  }
}
