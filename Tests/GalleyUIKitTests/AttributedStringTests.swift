import Foundation
import GalleyBook
import GalleyUIKit
import Testing

struct AttributedStringTests {
  private func segments(traits: Traits = Traits(), _ make: @escaping @Sendable () throws -> NSAttributedString) throws
    -> [AttributedText.Segment]
  {
    try AttributedCell(decorator: UIKitAdapter(title: make)).layout(width: 300, traits: traits).text.text.segments
  }

  @Test func uiKitsAttributesDrawAsTheirKeysDo() throws {
    let new: [AttributedText.Segment] = try segments {
      var text = AttributedString("x")
      text.font = .systemFont(ofSize: 15)
      text.foregroundColor = .systemRed
      text.underlineStyle = .double
      text.kern = 2
      text.baselineOffset = 3
      return NSAttributedString(text)
    }
    let old: [AttributedText.Segment] = try segments {
      string(
        "x",
        [
          .font: UIFont.systemFont(ofSize: 15), .foregroundColor: UIColor.systemRed, .underlineStyle: 9, .kern: 2,
          .baselineOffset: 3,
        ])
    }
    #expect(new == old)
    #expect(
      new[0].attributes.size == 15 && new[0].attributes.underline == .double && new[0].attributes.baselineOffset == 3)
  }

  @Test func nothingIsLostOnTheWayThereAndBack() throws {
    let (own, attachment): (NSAttributedString.Key, NSTextAttachment) = (
      NSAttributedString.Key("own"), NSTextAttachment()
    )
    let text = NSMutableAttributedString(string: "a😀b", attributes: [own: 7, .attachment: attachment])
    text.addAttribute(.font, value: UIFont.boldSystemFont(ofSize: 9), range: NSRange(location: 1, length: 2))
    let bridged = AttributedString(text)
    #expect(bridged.runs.map { $0.font?.pointSize } == [nil, 9, nil])
    #expect(bridged.runs.first?.attributes.attachment === attachment)
    #expect(NSAttributedString(bridged).attribute(own, at: 3, effectiveRange: nil) as? Int == 7)
    #expect(failure { NSAttributedString(AttributedString(string("x", [.font: "Inter"]))) }.contains("font"))
  }

  @Test func markdownKeepsTheLabelsFont() throws {
    let parts: [AttributedText.Segment] = try segments {
      var text = try AttributedString(
        markdown: "# a  **b**\n*c* `d` ~~e~~ [f](g:h)",
        options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace))
      text.font = .systemFont(ofSize: 20)
      return NSAttributedString(text)
    }
    func attributes(of word: String) -> TextAttributes? { parts.first { $0.text == word }?.attributes }
    #expect(parts.map(\.text).joined() == "# a  b\nc d e f")
    #expect(parts.allSatisfy { $0.attributes.size == 20 })
    #expect(attributes(of: "b")?.weight == .semibold && attributes(of: "c")?.isItalic == true)
    #expect(attributes(of: "d")?.font == "monospace" && attributes(of: "e")?.strikethrough == .single)
    #expect(attributes(of: "f")?.link == "g:h")
  }

  @Test func fullMarkdownLeavesNothingBetweenItsBlocks() throws {
    let text = try AttributedString(markdown: "# a\n\nb\n**c**")
    #expect(String(text.characters) == "ab c")
    #expect(text.runs.last?.inlinePresentationIntent == .stronglyEmphasized)
  }

  @Test func localisedStringsReadMarkdownAndKeepValuesAsText() throws {
    let german: Traits = try appTraits(Traits(locale: "de"))
    #expect(
      try segments(traits: german) { NSAttributedString(AttributedString(localized: "\("*A*")’s birthday")) }.map(
        \.text) == ["*A* hat Geburtstag"])
    #expect(
      try segments { NSAttributedString(AttributedString(localized: "**\(3)** left")) }.map(\.attributes.weight) == [
        .semibold, .regular,
      ])
    let resource: LocalizedStringResource = "order.shipped"
    #expect(try german.runUIKit { String(localized: resource) } == "Versandt")
  }

  @Test func anAttributedFormatMergesItsArguments() throws {
    let text = NSAttributedString(
      format: string("%2$@ %1$d%%", [.kern: 1]), locale: nil, 5, string("Ana", [.ligature: 0]))
    #expect(text.string == "Ana 5%")
    #expect(Set(text.attributes(at: 0, effectiveRange: nil).keys) == [.kern, .ligature])
    #expect(Set(text.attributes(at: 4, effectiveRange: nil).keys) == [.kern])
    #expect(String(format: "<%@>", string("Ana")) == "<Ana>")
  }

  private static func html(_ source: String, encoding: UInt? = nil) throws -> NSAttributedString {
    var options: [NSAttributedString.DocumentReadingOptionKey: Any] = [
      .documentType: NSAttributedString.DocumentType.html
    ]
    options[.characterEncoding] = encoding
    return try NSAttributedString(data: Data(source.utf8), options: options, documentAttributes: nil)
  }

  @Test func htmlBecomesAttributesThatAnAppCanReplace() throws {
    let source: String = "<ol><li>é <b style='font-size: 2em; color: red'>b</b></ol>"
    let parts: [AttributedText.Segment] = try segments {
      try Self.html(source, encoding: String.Encoding.utf8.rawValue)
    }
    #expect(parts.map(\.text).joined().hasSuffix("1.\té b"))
    #expect(parts.map(\.attributes.size).suffix(2) == [12, 24])
    #expect(parts.last?.attributes.color == Color(hex: 0xFF0000) && parts.last?.attributes.font == "Noto Serif")
    let restyled: [AttributedText.Segment] = try segments {
      let text = NSMutableAttributedString(attributedString: try Self.html("<h1>a</h1>"))
      text.addAttribute(.font, value: UIFont.systemFont(ofSize: 9), range: NSRange(location: 0, length: text.length))
      return text
    }
    #expect(restyled.map(\.attributes.size) == [9] && restyled[0].attributes.relativeStyle?.size == 1)
    #expect(failure { (try? Self.html("é")) ?? string("") }.contains("characterEncoding"))
  }

  @Test func aDecoratorOnTheMainActorIsDrawnFromAnyThread() throws {
    @MainActor struct Banner: UIKitDecorator {
      var backgroundColor: UIColor { UIColor(resource: ColorResource(name: "Brand/Paper", bundle: .main)) }
      var attributedTitle: NSAttributedString {
        MainActor.assertIsolated()
        return string("Sale")
      }
    }
    #expect(try AttributedCell(decorator: Banner()).layout(width: 99, traits: appTraits()).text.text.string == "Sale")
  }
}
