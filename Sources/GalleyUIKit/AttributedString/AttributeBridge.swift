import Foundation
import Galley
import UIKitEnvironment

/// Carries one attribute between `AttributedString` and `NSAttributedString`.
struct AttributeBridge: Sendable {
  private typealias Keys = AttributeScopes.UIKitAttributes
  private typealias FoundationKeys = AttributeScopes.FoundationAttributes

  private let key: NSAttributedString.Key
  private let read: @Sendable (AttributeContainer) -> Any?
  private let write: @Sendable (AttributeValue, inout AttributeContainer) -> Void

  private init<Key: AttributedStringKey & SendableMetatype>(
    _ key: NSAttributedString.Key, _ type: Key.Type, old: @escaping @Sendable (Key.Value) -> Any = { $0 },
    new: @escaping @Sendable (AttributeValue) throws -> Key.Value? = { try $0.of(Key.Value.self) }
  ) where Key.Value: Sendable {
    self.key = key
    read = { $0[Key.self].map(old) }
    write = { $1[Key.self] = try? new($0) }
  }

  private static let all: [AttributeBridge] = [
    AttributeBridge(.font, Keys.FontAttribute.self),
    AttributeBridge(.paragraphStyle, Keys.ParagraphStyleAttribute.self),
    AttributeBridge(.foregroundColor, Keys.ForegroundColorAttribute.self),
    AttributeBridge(.backgroundColor, Keys.BackgroundColorAttribute.self),
    AttributeBridge(.ligature, Keys.LigatureAttribute.self, new: { try $0.integer() }),
    AttributeBridge(.kern, Keys.KernAttribute.self, new: { CGFloat(try $0.number()) }),
    AttributeBridge(.tracking, Keys.TrackingAttribute.self, new: { try $0.number() }),
    AttributeBridge(.baselineOffset, Keys.BaselineOffsetAttribute.self, new: { try $0.number() }),
    AttributeBridge(
      .strikethroughStyle, Keys.StrikethroughStyleAttribute.self, old: \.rawValue,
      new: { NSUnderlineStyle(rawValue: try $0.integer()) }),
    AttributeBridge(.strikethroughColor, Keys.StrikethroughColorAttribute.self),
    AttributeBridge(
      .underlineStyle, Keys.UnderlineStyleAttribute.self, old: \.rawValue,
      new: { NSUnderlineStyle(rawValue: try $0.integer()) }),
    AttributeBridge(.underlineColor, Keys.UnderlineColorAttribute.self),
    AttributeBridge(.strokeColor, Keys.StrokeColorAttribute.self),
    AttributeBridge(.strokeWidth, Keys.StrokeWidthAttribute.self, new: { CGFloat(try $0.number()) }),
    AttributeBridge(.shadow, Keys.ShadowAttribute.self),
    AttributeBridge(
      .inlinePresentationIntent, Keys.InlinePresentationIntentAttribute.self, old: \.rawValue, new: { try $0.intent() }),
    AttributeBridge(
      .link, FoundationKeys.LinkAttribute.self, new: { try $0.value as? URL ?? URL(string: $0.of(String.self)) }),
    AttributeBridge(.languageIdentifier, FoundationKeys.LanguageIdentifierAttribute.self),
  ]

  static func dictionary(of container: AttributeContainer) -> [NSAttributedString.Key: Any] {
    var values: [NSAttributedString.Key: Any] = container[UnbridgedKey.self]?.values ?? [:]
    for bridge in all { values[bridge.key] = bridge.read(container) ?? values[bridge.key] }
    return values
  }

  static func container(of values: [NSAttributedString.Key: Any]) -> AttributeContainer {
    var (container, rest): (AttributeContainer, [NSAttributedString.Key: Any]) = (AttributeContainer(), values)
    for bridge in all {
      guard let value = values[bridge.key] else { continue }
      bridge.write(AttributeValue(value, key: bridge.key.rawValue), &container)
      if bridge.read(container) != nil { rest[bridge.key] = nil }
    }
    if !rest.isEmpty { container[UnbridgedKey.self] = UnbridgedKey.Value(rest) }
    return container
  }
}

/// Keeps the attributes that have no key of their own or a value of the wrong type, so that a label still draws them or
/// refuses them.
private enum UnbridgedKey: AttributedStringKey {
  final class Value: NSObject, @unchecked Sendable {
    let values: [NSAttributedString.Key: Any]

    init(_ values: [NSAttributedString.Key: Any]) { self.values = values }
  }

  static let name: String = "GalleyUIKit.unbridged"
}

extension AttributeContainer {
  /// Creates a container of the attributes of an `NSAttributedString`.
  public init(_ dictionary: [NSAttributedString.Key: Any]) { self = AttributeBridge.container(of: dictionary) }

  /// The image that each U+FFFC stands for. It has no key, since a key's value must be `Sendable`.
  public var attachment: NSTextAttachment? {
    get { Dictionary(self)[.attachment] as? NSTextAttachment }
    set {
      var values: [NSAttributedString.Key: Any] = self[UnbridgedKey.self]?.values ?? [:]
      values[.attachment] = newValue
      self[UnbridgedKey.self] = values.isEmpty ? nil : UnbridgedKey.Value(values)
    }
  }

  /// A container of one attachment.
  public static func attachment(_ attachment: NSTextAttachment) -> Self { Self([.attachment: attachment]) }
}

extension Dictionary where Key == NSAttributedString.Key, Value == Any {
  /// Creates the attributes of an `NSAttributedString` from a container.
  public init(_ container: AttributeContainer) { self = AttributeBridge.dictionary(of: container) }
}

extension AttributedString {
  /// Creates a string with the text and the attributes of `text`.
  public init(_ text: NSAttributedString) {
    self.init()
    guard Environment.forResources.attempt(text.checkRuns) != nil else { return }
    for (string, values) in text.pieces { append(AttributedString(string, attributes: AttributeContainer(values))) }
  }

  /// Creates a string with the text and the attributes of `text`. Every scope gives all of them.
  ///
  /// - Throws: Nothing. It is declared as on a device.
  public init<Scope: AttributeScope>(_ text: NSAttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>)
    throws
  {
    self.init(text)
  }
}

extension NSAttributedString {
  public convenience init(_ text: AttributedString) {
    let whole = NSMutableAttributedString(string: "")
    for run in text.runs {
      let string = String(String.UnicodeScalarView(text.unicodeScalars[run.range]))
      whole.append(NSAttributedString(string: string, attributes: Dictionary(run.attributes)))
    }
    self.init(attributedString: whole)
  }

  public convenience init<Scope: AttributeScope>(
    _ text: AttributedString, including scope: KeyPath<AttributeScopes, Scope.Type>
  ) throws {
    self.init(text)
  }
}
