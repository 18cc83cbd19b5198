import Foundation

/// A gesture, which is never recognised.
@preconcurrency @MainActor open class UIGestureRecognizer: NSObject {
  /// How far a gesture has come.
  public enum State: Int, Sendable {
    case possible, began, changed, ended, cancelled, failed

    public static var recognized: State { .ended }
  }

  open var isEnabled: Bool = true
  open var cancelsTouchesInView: Bool = true
  open var delaysTouchesBegan: Bool = false
  open var delaysTouchesEnded: Bool = true
  open weak var delegate: (any UIGestureRecognizerDelegate)?
  open var state: State { .possible }
  open var view: UIView? { nil }

  public init(target: Any?, action: Selector?) {}
  public override convenience init() { self.init(target: nil, action: nil) }

  open func addTarget(_ target: Any, action: Selector) {}
  open func require(toFail otherGestureRecognizer: UIGestureRecognizer) {}
  open func location(in view: UIView?) -> CGPoint { .zero }
}

/// A tap, which never comes.
open class UITapGestureRecognizer: UIGestureRecognizer {
  open var numberOfTapsRequired: Int = 1
  open var numberOfTouchesRequired: Int = 1
}

/// A long press, which never comes.
open class UILongPressGestureRecognizer: UIGestureRecognizer {
  open var minimumPressDuration: TimeInterval = 0.5
}

/// A drag, which never comes.
open class UIPanGestureRecognizer: UIGestureRecognizer {
  open func translation(in view: UIView?) -> CGPoint { .zero }
  open func velocity(in view: UIView?) -> CGPoint { .zero }
}

/// It is never asked anything, so an app's own methods need no requirement.
@preconcurrency @MainActor public protocol UIGestureRecognizerDelegate: AnyObject {}

/// An item of a menu, which never opens.
@preconcurrency @MainActor open class UIMenuElement: NSObject {
  /// How an item looks.
  public struct Attributes: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let disabled = Self(rawValue: 1)
    public static let destructive = Self(rawValue: 2)
    public static let hidden = Self(rawValue: 4)
  }

  /// Whether an item is chosen.
  public enum State: Int, Sendable {
    case off, on, mixed
  }

  open var title: String
  open var image: UIImage?

  init(title: String, image: UIImage?) {
    self.title = title
    self.image = image
  }
}

/// Something that a control would do. A button takes its title and its image.
open class UIAction: UIMenuElement {
  open var sender: Any? { nil }

  public init(
    title: String = "", subtitle: String? = nil, image: UIImage? = nil, attributes: Attributes = [],
    state: State = .off,
    handler: @escaping (UIAction) -> Void
  ) {
    super.init(title: title, image: image)
  }
}

/// A menu, which never opens.
open class UIMenu: UIMenuElement {
  /// How a menu is shown.
  public struct Options: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let displayInline = Self(rawValue: 1)
    public static let destructive = Self(rawValue: 2)
    public static let singleSelection = Self(rawValue: 32)
  }

  public let children: [UIMenuElement]

  public init(title: String = "", image: UIImage? = nil, options: Options = [], children: [UIMenuElement] = []) {
    self.children = children
    super.init(title: title, image: image)
  }
}
