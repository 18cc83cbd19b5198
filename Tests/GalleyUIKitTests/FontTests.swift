import Galley
import GalleyUIKit
import Testing

struct UIFontTests {
  private func face(traits: Traits = Traits(), _ font: @escaping @Sendable () -> UIFont) throws -> Drawing.GlyphRun {
    let drawing: Drawing = try cell { string("x", [.font: font()]) }.layout(width: nil, traits: traits).drawing
    return try #require(drawing.items.compactMap { if case .glyphs(let run) = $0 { run } else { nil } }.first)
  }

  @Test func theSystemFontHasTheMetricsOfIOS() {
    let font: UIFont = .systemFont(ofSize: 17)
    #expect(isClose(font.lineHeight, 20.287))
    #expect(isClose(font.ascender, 16.187))
    #expect(isClose(font.descender, -4.101))
    #expect(font.leading == 0)
    #expect(isClose(UIFont.preferredFont(forTextStyle: .body).leading, 22 - 20.287))
    // Inter's own tables say 2,048 and 1,536 of 2,816.
    #expect(isClose(font.capHeight, 17 * 2_048 / 2_816))
    #expect(isClose(font.xHeight, 17 * 1_536 / 2_816))
  }

  @Test func weightsAndTraits() throws {
    #expect(try face { .systemFont(ofSize: 17, weight: .medium) }.face.weight == 500)
    #expect(try face { .systemFont(ofSize: 17, weight: UIFont.Weight(0.41)) }.face.weight == 700)
    #expect(try face { .boldSystemFont(ofSize: 17) }.face.weight == 600)
    #expect(try face { .preferredFont(forTextStyle: .headline) }.face.weight == 600)
    let both: Drawing.Face = try face {
      let descriptor = UIFontDescriptor.preferredFontDescriptor(withTextStyle: .title1)
      return UIFont(descriptor: descriptor.withSymbolicTraits([.traitBold, .traitItalic]) ?? descriptor, size: 0)
    }.face
    #expect((both.weight, both.isItalic) == (700, true))
    let heavy: UIFontDescriptor = UIFont.systemFont(ofSize: 9, weight: .heavy).fontDescriptor
    #expect(heavy.symbolicTraits == .traitBold)
    #expect(
      try face { UIFont(descriptor: heavy.withSymbolicTraits([.traitBold]) ?? heavy, size: 0) }.face.weight == 800)
    #expect(try face { UIFont(descriptor: heavy.withSymbolicTraits([]) ?? heavy, size: 0) }.face.weight == 400)
    let light: Drawing.GlyphRun = try face {
      UIFont(
        descriptor: heavy.addingAttributes([.traits: [UIFontDescriptor.TraitKey.weight: UIFont.Weight.light]]), size: 30
      )
    }
    #expect((light.face.weight, light.size) == (300, 30))
  }

  @Test func aFontCanBeMadeAgainFromItsNameOrItsAttributes() throws {
    let font: UIFont = .systemFont(ofSize: 12, weight: .bold)
    #expect(font.fontName == ".SFUI-Bold")
    #expect(try face { UIFont(name: font.fontName, size: 20) ?? font }.face.weight == 700)
    let digits: UIFont = .monospacedDigitSystemFont(ofSize: 12, weight: .bold)
    #expect(
      UIFont(descriptor: UIFontDescriptor(fontAttributes: digits.fontDescriptor.fontAttributes), size: 0) == digits)
  }

  @Test func namedFontsAndDesigns() throws {
    let bold: UIFont = try #require(UIFont(name: "NotoSerif-Bold", size: 20))
    #expect(try face { bold }.face.weight == 700)
    #expect(bold.familyName == "Noto Serif")
    // Its hhea table has 1,069 and -293 of 1,000.
    #expect(isClose(bold.lineHeight, 27.24))
    #expect(try face { .monospacedSystemFont(ofSize: 9, weight: .regular) }.face.family == "Noto Sans Mono")
    #expect(bold.fontDescriptor.withDesign(.serif) == nil)

    let avenir: UIFont = try #require(UIFont(name: "Avenir-Book", size: 9))
    let rounded = UIFont(
      descriptor: try #require(UIFont.systemFont(ofSize: 9).fontDescriptor.withDesign(.rounded)), size: 0)
    #expect(failure { string("x", [.font: avenir]) }.contains(#"unknown font "Avenir-Book""#))
    #expect(failure { string("\(avenir.lineHeight)") }.contains("Avenir-Book"))
    #expect(failure { string("x", [.font: rounded]) }.contains("fontSubstitutes"))
    var traits = Traits()
    traits.fontSubstitutes = ["Avenir-Book": "Noto Serif", "rounded": "Noto Sans Mono"]
    #expect(try face(traits: traits) { avenir }.face.family == "Noto Serif")
    #expect(try face(traits: traits) { rounded }.face.family == "Noto Sans Mono")
  }

  @Test func featuresOfCoreTextBecomeOpenTypes() throws {
    func features(_ type: Int, _ selector: Int) throws -> [String: Int]? {
      try attributes {
        let settings: [[UIFontDescriptor.FeatureKey: Int]] = [[.type: type, .selector: selector]]
        return [.font: UIFont(descriptor: UIFontDescriptor().addingAttributes([.featureSettings: settings]), size: 9)]
      }.features
    }
    #expect(try features(kNumberSpacingType, kMonospacedNumbersSelector) == ["tnum": 1])
    #expect(try features(kLigaturesType, kCommonLigaturesOffSelector) == ["liga": 0])
    #expect(try features(kStylisticAlternativesType, kStylisticAltTwoOnSelector) == ["ss02": 1])
    #expect(throws: GalleyError.self) { try features(99, 0) }
  }

  /// At the largest size, iOS makes the body 53 points, and scales 17 to 48.
  @Test func aFontInAConstantFollowsTheContentSize() throws {
    let body: UIFont = .preferredFont(forTextStyle: .body)
    let scaled: UIFont = UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17))
    let capped: UIFont = UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 17), maximumPointSize: 30)
    let pinned: UIFont = .preferredFont(
      forTextStyle: .body, compatibleWith: UITraitCollection(preferredContentSizeCategory: .small))
    let fonts: [UIFont] = [body, scaled, capped, pinned, body.withSize(20), .systemFont(ofSize: 17)]
    let largest = Traits(contentSize: .ax5)
    #expect(try fonts.map { font in try face(traits: largest) { font }.size } == [53, 48, 30, 15, 20, 17])
    #expect(try largest.runUIKit { fonts.map(\.pointSize) } == [53, 48, 30, 15, 20, 17])
    #expect(fonts.map(\.pointSize) == [17, 17, 17, 15, 20, 17])
    #expect(try largest.runUIKit { UIFontMetrics.default.scaledValue(for: 22) } == 62)
  }

  /// Address Sanitizer sees it if the font is read after its context has gone.
  @Test func aFontsMetricsNeedNoCache() throws {
    let renderer = Renderer(options: Renderer.Options(cacheBytes: 0))
    let layout: CellLayout = try cell { string("\(UIFont.systemFont(ofSize: 22).capHeight)") }.layout(
      width: nil, renderer: renderer)
    #expect(Double(layout.text.text.string).map { isClose($0, 22 * 2_048 / 2_816) } == true)
  }
}
