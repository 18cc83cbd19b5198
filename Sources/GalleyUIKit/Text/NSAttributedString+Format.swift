import Foundation

// swift-format-ignore: AvoidRetroactiveConformances
extension NSAttributedString: @retroactive CVarArg, @retroactive _CVarArgObject {
  // swift-format-ignore: NoLeadingUnderscores
  public var _cVarArgObject: any CVarArg { string._cVarArgObject }
  // swift-format-ignore: NoLeadingUnderscores
  public var _cVarArgEncoding: [Int] { string._cVarArgEncoding }
}

extension NSAttributedString {
  /// How the arguments of an attributed format are put in.
  public struct FormattingOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let insertArgumentAttributesWithoutMerging = Self(rawValue: 1)
  }

  public static func localizedStringWithFormat(_ format: NSAttributedString, _ arguments: any CVarArg...)
    -> NSAttributedString
  {
    NSAttributedString(format: format, locale: .current, arguments: arguments)
  }

  public convenience init(
    format: NSAttributedString, options: FormattingOptions = [], locale: Locale?, _ arguments: any CVarArg...
  ) {
    self.init(format: format, options: options, locale: locale, arguments: arguments)
  }

  /// Each argument takes the attributes of its specifier, and one that has attributes of its own keeps those.
  private convenience init(
    format: NSAttributedString, options: FormattingOptions = [], locale: Locale?, arguments: [any CVarArg]
  ) {
    let source: String = format.string
    let specifier = /%(?:(\d+)\$)?([-+ 0#']*\d*(?:\.\d+)?[hlqztjL]*[@%a-zA-Z])/.matchingSemantics(.unicodeScalar)
    // A plural's form is chosen when it is drawn, and needs its numbers as plain digits until then.
    let locale: Locale? = PluralResolver.isPending(source) ? nil : locale
    var next: Int = 0
    let replacements: [(NSRange, NSAttributedString)] = source.matches(of: specifier).compactMap { match in
      let range = NSRange(match.range, in: source)
      let around: [Key: Any] = format.attributes(at: range.location, effectiveRange: nil)
      guard match.2 != "%" else { return (range, NSAttributedString(string: "%", attributes: around)) }
      let index: Int = match.1.flatMap { Int($0) }.map { $0 - 1 } ?? exchange(&next, with: next + 1)
      guard arguments.indices.contains(index) else { return nil }
      guard let own = arguments[index] as? NSAttributedString else {
        let (part, value): (String, [any CVarArg]) = ("%" + match.2, [arguments[index]])
        let text: String =
          locale.map { String(format: part, locale: $0, arguments: value) } ?? String(format: part, arguments: value)
        return (range, NSAttributedString(string: text, attributes: around))
      }
      return (range, options.contains(.insertArgumentAttributesWithoutMerging) ? own : own.filling(around))
    }
    let filled = NSMutableAttributedString(attributedString: format)
    for (range, text) in replacements.reversed() { filled.replaceCharacters(in: range, with: text) }
    self.init(attributedString: filled)
  }
}
