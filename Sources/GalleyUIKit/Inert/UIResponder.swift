import Foundation

/// The base of the views. Nothing here draws, and no event ever comes.
@preconcurrency @MainActor open class UIResponder: NSObject {
  open var isAccessibilityElement: Bool = false
  open var accessibilityIdentifier: String?
  open var accessibilityLabel: String?
  open var accessibilityAttributedLabel: NSAttributedString?
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityLanguage: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var accessibilityElements: [Any]?
  open var accessibilityElementsHidden: Bool = false
  open var accessibilityViewIsModal: Bool = false
  open var shouldGroupAccessibilityChildren: Bool = false
  open var accessibilityCustomActions: [UIAccessibilityCustomAction]?
  open var accessibilityUserInputLabels: [String]! = []

  open var canBecomeFirstResponder: Bool { false }
  open var isFirstResponder: Bool { false }

  open func accessibilityActivate() -> Bool { false }
  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }
  open func awakeFromNib() {}
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

/// An event, of which there never is one.
@preconcurrency @MainActor open class UIEvent: NSObject {}

/// A touch, of which there never is one.
@preconcurrency @MainActor open class UITouch: NSObject {
  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// The name of a method. Nothing is ever called by it.
public struct Selector: Hashable, Sendable, ExpressibleByStringLiteral {
  private let name: String

  /// Creates the selector of a name.
  public init(_ name: String) { self.name = name }
  /// Creates the selector of a name.
  public init(stringLiteral name: String) { self.name = name }
}

/// What kind of thing a view is to VoiceOver.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  public static let none: Self = []
  public static let button = Self(rawValue: 1 << 0)
  public static let link = Self(rawValue: 1 << 1)
  public static let image = Self(rawValue: 1 << 2)
  public static let selected = Self(rawValue: 1 << 3)
  public static let staticText = Self(rawValue: 1 << 6)
  public static let notEnabled = Self(rawValue: 1 << 8)
  public static let updatesFrequently = Self(rawValue: 1 << 9)
  public static let searchField = Self(rawValue: 1 << 10)
  public static let adjustable = Self(rawValue: 1 << 12)
  public static let header = Self(rawValue: 1 << 16)
  public static let toggleButton = Self(rawValue: 1 << 53)
}

/// Something that VoiceOver offers to do.
@preconcurrency @MainActor open class UIAccessibilityCustomAction: NSObject {
  open var name: String

  public init(name: String, target: Any?, selector: Selector) { self.name = name }

  public init(name: String, image: UIImage? = nil, actionHandler: @escaping (UIAccessibilityCustomAction) -> Bool) {
    self.name = name
  }
}

extension NotificationCenter {
  /// Does nothing, since nothing is called by a selector.
  public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {}
}
