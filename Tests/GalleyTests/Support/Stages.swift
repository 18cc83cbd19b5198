@testable import GalleyText

extension PreparedText {
  var breakPositions: [Int] { measured.analysis.breaks.map(\.position) }
  var levels: [UInt8] {
    measured.shaped.stretches.flatMap {
      repeatElement(measured.shaped.settings[$0.setting].level, count: $0.range.count)
    }
  }
  var unitFlags: [UInt8] { measured.analysis.flags.map(\.rawValue) }
}

/// The stages on their own, with the bundled fonts. What one returns lasts until it is called again.
final class Stages {
  let fonts = FontCache(library: FontLibrary())
  private let characters = CharacterTable()
  let context = TextContext(
    library: FontLibrary(), hyphenation: HyphenationLibrary(folders: ["/"]), usesFastPaths: true)
  private var resolver: StyleResolver
  private var analyzer: Analyzer
  private var shaper: Shaper

  init() {
    resolver = StyleResolver(fonts: fonts, usesFastPaths: true)
    analyzer = Analyzer(
      table: characters, fonts: fonts, hyphenation: HyphenationLibrary(folders: ["/"]), usesFastPaths: true)
    shaper = Shaper(
      fonts: fonts, stretchShaper: StretchShaper(characters: characters, fonts: fonts, usesFastPaths: true),
      usesFastPaths: true)
  }

  var usedPlans: [ShapingPlan] { shaper.usedPlans }

  func resolve(_ text: AttributedText, traits: Traits = Traits()) throws -> ResolvedStyles {
    try resolver.resolve(text, traits: traits)
  }
  func analyze(_ text: AttributedText) throws -> Analysis { try analyzer.analyze(text, styles: resolve(text)) }

  func shape(_ text: AttributedText) throws -> ShapedText {
    let styles: ResolvedStyles = try resolve(text)
    return try shaper.shape(text, styles: styles, analysis: analyzer.analyze(text, styles: styles))
  }

  func measurer(_ text: AttributedText) throws -> LineMeasurer {
    LineMeasurer(text: try context.prepare(text, traits: Traits()), context: context)
  }
}
