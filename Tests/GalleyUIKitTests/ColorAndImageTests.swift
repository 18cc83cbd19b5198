import Foundation
import Galley
import GalleyBook
import GalleyUIKit
import Testing

extension UIColor {
  fileprivate convenience init(hex: Int) {
    self.init(
      red: CGFloat(hex >> 16) / 255, green: CGFloat(hex >> 8 & 255) / 255, blue: CGFloat(hex & 255) / 255, alpha: 1)
  }

  @Test func dataThatOnlyGalleyCannotReadIsAnErrorThatNamesItsFormat() {
    #expect(UIImage(data: Data("no image".utf8)) == nil)
    let message: String = failure {
      NSAttributedString(
        attachment: NSTextAttachment(image: UIImage(data: Data("\0\0\0\u{18}ftypheic\0\0\0\0".utf8)) ?? UIImage()))
    }
    #expect(message.contains("HEIC"))
  }
}

struct UIColorTests {
  private func value(_ color: UIColor?, _ traits: Traits = Traits()) throws -> String {
    let adapter = UIKitAdapter(background: color) { nil }
    return try AttributedCell(decorator: adapter).layout(traits: traits).drawing.background.description
  }

  @Test func everyInitialiser() throws {
    #expect(try value(UIColor(hex: 0x123456)) == "#123456")
    #expect(try value(UIColor(white: 0.2, alpha: 0.6)) == "#33333399")
    #expect(try value(UIColor(hue: 7 / 12, saturation: 0.5, brightness: 0.8, alpha: 1)) == "#6699cc")
    #expect(try value(UIColor(displayP3Red: 0.8, green: 0.4, blue: 0.2, alpha: 1)) == "#db5e1f")
    #expect(try value(UIColor(red: 2, green: -1, blue: .nan, alpha: 9)) == "#ff0000")
    #expect(try value(UIColor(cgColor: UIColor.brown.cgColor)) == "#996633")
    // swift-format-ignore: NoPlaygroundLiterals
    #expect(try value(#colorLiteral(red: 1, green: 0.2, blue: 0, alpha: 1)) == "#ff3300")
  }

  @Test func componentsCanBeRead() {
    var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    UIColor(hex: 0x6699CC).getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
    #expect(zip([hue, saturation, brightness], [7.0 / 12, 0.5, 0.8]).allSatisfy { isClose($0, $1, within: 1e-9) })
    #expect(UIColor.gray.cgColor.components == [0.5, 1])
    #expect(UIColor.label.resolvedColor(with: UITraitCollection(userInterfaceStyle: .dark)) == UIColor(hex: 0xFFFFFF))
  }

  @Test func aColourInAConstantFollowsTheVariant() throws {
    let dynamic = UIColor {
      $0.userInterfaceStyle == .dark ? .systemBlue : $0.accessibilityContrast == .high ? .black : .red
    }
    #expect(
      try [.light, .dark, Traits(increasesContrast: true)].map { try value(dynamic, $0) } == [
        "#ff0000", "#0a84ff", "#000000",
      ])
    // The alpha is replaced, and not multiplied.
    #expect(try value(UIColor.secondaryLabel.withAlphaComponent(0.8), .dark) == "#ebebf5cc")
    let named = UIColor(named: "Brand/Accent")
    #expect(try [value(named, appTraits()), value(named, appTraits(.dark))] == ["#b3400f", "#ffa573"])
    #expect(throws: GalleyError.self) { try value(named) }
    #expect(try appTraits().runUIKit { UIColor(named: "Accent") } == nil)
  }
}

struct UIImageTests {
  private func placed(traits: Traits = Traits(), _ title: @escaping Text) throws -> (
    Drawing.PlacedImage, TextLayout.Line
  ) {
    let layout: CellLayout = try cell(title).layout(width: nil, traits: appTraits(traits))
    let images: [Drawing.PlacedImage] = layout.drawing.items.compactMap {
      if case .image(let own) = $0 { own } else { nil }
    }
    return (try #require(images.first), layout.text.lines[0])
  }

  private func pixels(_ traits: Traits = Traits(), _ image: @escaping @Sendable () -> UIImage?) throws -> Bitmap {
    try cell {
      NSAttributedString(
        attachment: NSTextAttachment(image: image() ?? UIImage()), attributes: [.foregroundColor: UIColor.red])
    }.render(width: nil, traits: appTraits(traits))
  }

  private func count(of color: String, in bitmap: Bitmap) -> Int {
    (0..<bitmap.width * bitmap.height).count { bitmap[$0 % bitmap.width, $0 / bitmap.width]?.description == color }
  }

  @Test func boundsCountUpwardsFromTheBaseline() throws {
    let (image, line): (Drawing.PlacedImage, TextLayout.Line) = try placed {
      let attachment = NSTextAttachment()
      attachment.image = UIImage(named: "radio")
      attachment.bounds = CGRect(x: 0, y: -8, width: 40, height: 30)
      return NSAttributedString(attachment: attachment)
    }
    #expect(image.frame == Rect(x: 0, y: 0, width: 40, height: 30))
    #expect((line.baseline, line.height) == (22, 30))
    #expect(try appTraits().runUIKit { UIImage(named: "radio")?.size } == CGSize(width: 28, height: 28))
  }

  @Test func aSubclassCanGiveItsBounds() throws {
    final class Centered: NSTextAttachment {
      override func attachmentBounds(
        for container: NSTextContainer?, proposedLineFragment line: CGRect, glyphPosition: CGPoint, characterIndex: Int
      ) -> CGRect {
        CGRect(x: 0, y: -3, width: line.height, height: 10)
      }
    }
    let (image, line): (Drawing.PlacedImage, TextLayout.Line) = try placed {
      NSAttributedString(attachment: Centered(image: UIImage(named: "radio") ?? UIImage()))
    }
    #expect(isClose(image.frame.width, 17 * systemLine))
    #expect(isClose(image.frame.maxY, line.baseline + 3))
  }

  @Test func aMisspeltNameIsAnErrorEvenWithBounds() throws {
    let message: String = failure(traits: try appTraits()) {
      let attachment = NSTextAttachment()
      attachment.image = UIImage(named: "raido")
      attachment.bounds.size = CGSize(width: 9, height: 9)
      return NSAttributedString(attachment: attachment)
    }
    #expect(message.contains(#"did you mean "radio""#))
  }

  @Test func aTemplateTakesItsRunsColourUnlessItIsTintedOrOriginal() throws {
    let solid: Int = try count(of: "#ff0000", in: pixels { UIImage(named: "radio") })
    #expect(solid > 500)
    #expect(try count(of: "#0000ff", in: pixels { UIImage(named: "radio")?.withTintColor(.blue) }) == solid)
    #expect(
      try count(of: "#000000", in: pixels { UIImage(named: "radio")?.withRenderingMode(.alwaysOriginal) }) == solid)
  }

  @Test func aSymbolFollowsItsFontAndLeavesTheLineAsItIs() throws {
    let (image, line): (Drawing.PlacedImage, TextLayout.Line) = try placed {
      NSAttributedString(
        attachment: NSTextAttachment(image: UIImage(systemName: "star.fill") ?? UIImage()),
        attributes: [.font: UIFont.systemFont(ofSize: 30)])
    }
    #expect(image.frame.width == 36)
    #expect(isClose(line.height, 30 * systemLine, within: 0.5))
    let unknown = UIKitAdapter {
      NSAttributedString(attachment: NSTextAttachment(image: UIImage(systemName: "stra") ?? UIImage()))
    }
    let findings: [Audit.Finding] = try Audit().findings(in: RenderRequest(AttributedCell(decorator: unknown)))
    #expect(findings.map(\.message) == [#"no icon matches the symbol "stra"; did you mean "star"?"#])
    #expect(failure { NSAttributedString(attachment: NSTextAttachment()) }.contains("has no image"))
  }

  @Test func onlyDirectionalImagesMirror() throws {
    let arabic = Traits(locale: "ar")
    #expect(
      try pixels(arabic) { UIImage(systemName: "chevron.right") } == pixels { UIImage(systemName: "chevron.right") })
    #expect(
      try pixels(arabic) { UIImage(systemName: "chevron.forward") } != pixels { UIImage(systemName: "chevron.forward") }
    )
    let plain: Bitmap = try pixels { UIImage(named: "radio")?.imageFlippedForRightToLeftLayoutDirection() }
    let flipped: Bitmap = try pixels(arabic) { UIImage(named: "radio")?.imageFlippedForRightToLeftLayoutDirection() }
    #expect(plain != flipped)
    #expect((0..<56).allSatisfy { (plain[$0, 12]?.green ?? 0 < 128) == (flipped[55 - $0, 12]?.green ?? 0 < 128) })
  }
}
