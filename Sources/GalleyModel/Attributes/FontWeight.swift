/// The weight of a font, from 1 to 1000. A variable font takes any value, and a static family its nearest face.
public struct FontWeight: Hashable, Sendable, ExpressibleByIntegerLiteral {
  /// The weight on the scale of CSS and OpenType.
  public var value: Double

  /// Creates a weight.
  public init(_ value: Double) { self.value = value }

  /// Creates a weight from a literal such as `450`.
  public init(integerLiteral value: Int) { self.value = Double(value) }

  /// 100.
  public static let thin: FontWeight = 100
  /// 200.
  public static let extraLight: FontWeight = 200
  /// 300.
  public static let light: FontWeight = 300
  /// 400.
  public static let regular: FontWeight = 400
  /// 500.
  public static let medium: FontWeight = 500
  /// 600.
  public static let semibold: FontWeight = 600
  /// 700.
  public static let bold: FontWeight = 700
  /// 800.
  public static let heavy: FontWeight = 800
  /// 900.
  public static let black: FontWeight = 900
}
