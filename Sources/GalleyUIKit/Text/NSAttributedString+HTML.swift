import Foundation
import Galley
import UIKitEnvironment

extension NSAttributedString {
  /// A format of text. Galley reads `plain` and `html`.
  public struct DocumentType: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let plain = Self(rawValue: "NSPlainText")
    public static let html = Self(rawValue: "NSHTML")
    public static let rtf = Self(rawValue: "NSRTF")
    public static let rtfd = Self(rawValue: "NSRTFD")
  }

  /// An option for reading a document.
  public struct DocumentReadingOptionKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }

    public static let documentType = Self(rawValue: "DocumentType")
    public static let characterEncoding = Self(rawValue: "CharacterEncoding")
  }

  /// Reads HTML as `HTMLText` does, from the defaults of a device: a serif font of 12 points, in black.
  ///
  /// - Throws: A `GalleyError` for another type of document, text that is not in its encoding, or HTML past a limit.
  public convenience init(
    data: Data, options: [DocumentReadingOptionKey: Any] = [:], documentAttributes: UnsafeMutablePointer<NSDictionary?>?
  ) throws {
    // Apps swallow this error with `try?`, and so the cell is told too.
    do { self.init(attributedString: try ImportedHTML.read(data, options: options)) } catch {
      Environment.current.fail(error)
      throw error
    }
  }
}

/// What a run of HTML has that no attribute of UIKit's can say, such as its place in a list or a table.
final class ImportedHTML: UIKitObject {
  static let key = NSAttributedString.Key("GalleyHTML")
  private static let fontSize: Double = 12

  let attributes: TextAttributes

  private init(_ attributes: TextAttributes) { self.attributes = attributes }

  fileprivate static func read(_ data: Data, options: [NSAttributedString.DocumentReadingOptionKey: Any]) throws
    -> NSAttributedString
  {
    let given: Any? = options[.characterEncoding]
    let encoding: String.Encoding =
      try given as? String.Encoding ?? given.map {
        String.Encoding(rawValue: UInt(max(try AttributeValue($0, key: "characterEncoding").integer(), 0)))
      } ?? .utf8
    guard let source = String(data: data, encoding: encoding) else {
      throw GalleyError(.corruptData, key: "characterEncoding", "the data is not text in this encoding")
    }
    let type: NSAttributedString.DocumentType =
      try options[.documentType].map {
        try AttributeValue($0, key: "documentType").of(NSAttributedString.DocumentType.self)
      } ?? .plain
    guard type != .plain else { return NSAttributedString(string: source) }
    guard type == .html else { throw GalleyError.unsupported("documentType", "it reads plain and html") }
    if given == nil, !source.utf8.allSatisfy({ $0 < 0x80 }), !source.contains(/charset\s*=/.ignoresCase()) {
      throw GalleyError(
        .invalidValue, key: "characterEncoding", "without it, a device shows this HTML's UTF-8 as Latin-1")
    }
    let whole = NSMutableAttributedString(string: "")
    for segment in try MarkupReader.read(Markup(source), as: .html, images: nil).withIsolateControls.segments {
      whole.append(NSAttributedString(string: segment.text, attributes: try values(of: segment.attributes)))
    }
    return whole
  }

  /// Turns into UIKit's attributes all that an app may want to read or replace, and keeps the rest.
  private static func values(of given: TextAttributes) throws -> [NSAttributedString.Key: Any] {
    var rest: TextAttributes = given
    let environment: Environment = .current
    let wished: [String] = given.relativeStyle?.wishedFonts ?? []
    let isSystem: Bool = wished.contains { $0.hasPrefix("-apple-system") || ["system-ui", "sans-serif"].contains($0) }
    var font = FontDescription(size: .points((rest.size.take() ?? fontSize) * (given.relativeStyle?.size ?? 1)))
    font.name = wished.first {
      environment.traits.fontSubstitutes[$0] != nil || (try? environment.renderer.fonts.check($0)) != nil
    }
    font.design =
      rest.font.take().map { $0 == "monospace" ? .monospaced : $0 == "serif" ? .serif : .default }
      ?? (isSystem ? .default : .serif)
    (font.weight, font.isItalic) = (rest.weight.take()?.value, rest.isItalic.take())
    rest.relativeStyle?.size = 1
    rest.relativeStyle?.wishedFonts = []
    var values: [NSAttributedString.Key: Any] = [
      .font: UIFont(font), .foregroundColor: rest.color.take().map(UIColor.init(semantic:)) ?? UIColor.black,
    ]
    values[.backgroundColor] = rest.highlight.take().map(UIColor.init(semantic:))
    values[.link] = rest.link.take().map { URL(string: $0) ?? $0 as Any }
    if given.underline == .single {
      (values[.underlineStyle], rest.underline) = (NSUnderlineStyle.single.rawValue, nil)
    }
    if given.strikethrough == .single {
      (values[.strikethroughStyle], rest.strikethrough) = (NSUnderlineStyle.single.rawValue, nil)
    }
    let style = NSMutableParagraphStyle()
    style.alignment =
      rest.alignment.flatMap {
        [.left: .left, .center: .center, .right: .right, .end: .right, .justified: .justified][$0]
      } ?? .natural
    values[.paragraphStyle] = style
    values[key] = ImportedHTML(rest)
    return values
  }
}
