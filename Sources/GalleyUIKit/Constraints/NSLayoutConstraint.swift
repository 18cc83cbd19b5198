import Foundation
import Galley
import UIKitEnvironment

/// A linear rule between the edges or the sizes of two views or guides.
@preconcurrency @MainActor open class NSLayoutConstraint: NSObject {
  /// An edge, a centre or a size.
  public enum Attribute: Int, Sendable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY, lastBaseline
    case firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins

    /// Those that mirror from right to left.
    static let directional: Set<Attribute> = [.leading, .trailing, .leadingMargin, .trailingMargin]
  }

  /// How the two sides compare.
  public enum Relation: Int, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  /// Across or down.
  public enum Axis: Int, Sendable {
    case horizontal, vertical
  }

  public private(set) weak var firstItem: AnyObject?
  public private(set) weak var secondItem: AnyObject?
  public let firstAttribute, secondAttribute: Attribute
  public let relation: Relation
  public let multiplier: CGFloat
  open var constant: CGFloat
  open var priority: UILayoutPriority = .required
  open var identifier: String?
  /// The view whose `constraints` have this one, while it is active.
  private weak var holder: UIView?
  /// Guides that only this constraint and its like know of.
  var ownGuides: [UILayoutGuide] = []
  /// The view that made this constraint for its own parts.
  weak var maker: UIView?

  public init(
    item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
    attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
  ) {
    (firstItem, secondItem) = (view1 as? NSObject, view2 as? NSObject)
    (firstAttribute, secondAttribute) = (attr1, view2 == nil ? .notAnAttribute : attr2)
    self.relation = relation
    self.multiplier = multiplier
    constant = c
  }

  open var isActive: Bool {
    get { holder != nil }
    set {
      guard newValue != isActive else { return }
      guard newValue else {
        holder.take()?.constraints.removeAll { $0 === self }
        return
      }
      let own: [UIView] = views
      holder = own.first?.ancestors.first { ancestor in own.allSatisfy { $0.isDescendant(of: ancestor) } }
      holder?.constraints.append(self)
      guard holder == nil || own.count < (secondAttribute == .notAnAttribute ? 1 : 2) else { return }
      Environment.current.fail(
        GalleyError(
          .invalidValue, key: "constraints", "\(summary) is activated before its views have a common ancestor"))
    }
  }

  open class func activate(_ constraints: [NSLayoutConstraint]) { for own in constraints { own.isActive = true } }
  open class func deactivate(_ constraints: [NSLayoutConstraint]) { for own in constraints { own.isActive = false } }

  /// The direction in which `leading` comes before `trailing`.
  var direction: UIUserInterfaceLayoutDirection? { (holder ?? maker)?.effectiveUserInterfaceLayoutDirection }

  /// The views that it is about, or that own the guides that it is about.
  var views: [UIView] { [firstItem, secondItem].compactMap { $0 as? UIView ?? ($0 as? UILayoutGuide)?.owningView } }

  /// The constraint as an equation, for a message.
  var summary: String {
    func side(_ item: AnyObject?, _ attribute: Attribute) -> String {
      "\((item as? UIView)?.displayName ?? (item as? UILayoutGuide)?.displayName ?? "nil").\(attribute)"
    }
    let sign: String = relation == .equal ? "==" : relation == .lessThanOrEqual ? "<=" : ">="
    let own = Double(constant)
    let right: String =
      secondAttribute == .notAnAttribute
      ? own.plain
      : side(secondItem, secondAttribute) + (multiplier == 1 ? "" : " * \(Double(multiplier).plain)")
        + (own == 0 ? "" : " \(own < 0 ? "-" : "+") \(abs(own).plain)")
    return "\(identifier.map { $0 + ": " } ?? "")\(side(firstItem, firstAttribute)) \(sign) \(right)"
  }

  /// Throws for a constraint that would stop an app.
  func check() throws {
    try Double(priority.rawValue).checked(in: 0...1_000, key: "the priority of " + summary)
    let pair: Set<Attribute> = [firstAttribute, secondAttribute]
    let isSize: Bool = pair.isSubset(of: [.width, .height, .notAnAttribute]) && firstAttribute != .notAnAttribute
    guard isSize || pair.isDisjoint(with: [.width, .height, .notAnAttribute]) else {
      throw GalleyError(
        .invalidValue, key: summary, "a place can be tied only to a place, and a size to a size or a constant")
    }
    guard
      pair.isDisjoint(with: Attribute.directional) || pair.isDisjoint(with: [.left, .right, .leftMargin, .rightMargin])
    else { throw GalleyError(.invalidValue, key: summary, "leading and trailing cannot be tied to left or right") }
  }

  /// This constraint at another priority.
  func at(_ priority: Float) -> NSLayoutConstraint {
    self.priority = UILayoutPriority(priority)
    return self
  }
}

/// How hard a constraint holds, from 1 to 1,000.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable {
  public let rawValue: Float

  public init(rawValue: Float) { self.rawValue = rawValue }
  public init(_ rawValue: Float) { self.rawValue = rawValue }

  public static let required = Self(1_000)
  public static let defaultHigh = Self(750)
  public static let dragThatCanResizeScene = Self(510)
  public static let sceneSizeStayPut = Self(500)
  public static let dragThatCannotResizeScene = Self(490)
  public static let defaultLow = Self(250)
  public static let fittingSizeLevel = Self(50)

  public static func < (a: Self, b: Self) -> Bool { a.rawValue < b.rawValue }
  public static func + (priority: Self, amount: Float) -> Self { Self(priority.rawValue + amount) }
  public static func + (amount: Float, priority: Self) -> Self { priority + amount }
  public static func - (priority: Self, amount: Float) -> Self { Self(priority.rawValue - amount) }
}

/// A rectangle that takes part in constraints, and draws nothing.
@preconcurrency @MainActor open class UILayoutGuide: NSObject {
  /// What gives a guide its frame.
  enum Kind {
    case free, margins, readable, bounds
  }

  let kind: Kind
  open weak var owningView: UIView?
  open var identifier: String = ""
  public internal(set) var layoutFrame: CGRect = .zero

  public override init() { kind = .free }

  init(_ kind: Kind, of view: UIView) {
    self.kind = kind
    owningView = view
  }

  var displayName: String {
    kind == .free ? (identifier.isEmpty ? "guide" : identifier) : "\(owningView?.displayName ?? "").\(kind)"
  }
}

extension UIView {
  /// What a message calls the view: its type, with its identifier or the start of its text.
  var displayName: String {
    let label: String? = accessibilityIdentifier ?? (self as? UILabel)?.text.map { String($0.prefix(20)) }
    return "\(type(of: self))" + (label.map { "(\($0.debugDescription))" } ?? "")
  }
}
