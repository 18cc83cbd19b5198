import GalleyBook
import Testing

@testable import GalleyText

/// Text that is shaped in fragments, against HarfBuzz on the whole of it.
struct FragmentTests {
  /// A fragment table for the font and the script that a renderer chooses for `sample`.
  private final class Comparison {
    private(set) var shapedCount: Int = 0
    /// How many of the texts that the table shaped it had never given HarfBuzz any part of.
    private(set) var unaskedCount: Int = 0
    private let plan: ShapingPlan
    private let table: FragmentTable
    private let buffer = HarfBuzzBuffer()

    init?(_ sample: AttributedText, renderer: Renderer) throws {
      plan = try renderer.prepare(sample).measured.plan(.first)
      var tables = ShapingTables(characters: CharacterTable(), fonts: FontCache(library: renderer.fonts))
      guard let table = tables.makeFragmentTable(for: plan) else { return nil }
      self.table = table
    }

    /// Whether the table either leaves `text` to HarfBuzz, or gives HarfBuzz's glyphs, clusters and flags.
    func agrees(on text: String) -> Bool {
      let units: [UInt16] = Array(text.utf16)
      var glyphs = BufferOf<ShapedGlyph>()
      var asked: Int = 0
      guard units.withView({ table.shape($0, into: &glyphs, harfBuzzUnitCount: &asked) }) else { return glyphs.isEmpty }
      shapedCount += 1
      unaskedCount += asked == 0 ? 1 : 0
      return glyphs.view.elementsEqual(buffer.glyphs(of: units, plan: plan)) { own, expected in
        // A cut that is needlessly unsafe only has a line shaped again. HarfBuzz flags a left vowel sign as unsafe even
        // in a font where its place in the word changes nothing.
        let isFlaggedAlike: Bool =
          own.flags.subtracting(.unsafeToCut) == expected.flags.subtracting(.unsafeToCut)
          && (own.flags.contains(.unsafeToCut) || !expected.flags.contains(.unsafeToCut)
            || isSafeToCut(units, at: own.position))
        return isFlaggedAlike && own.id == expected.id && own.cluster == expected.cluster
          && own.advance == expected.advance && own.dx == expected.dx && own.dy == expected.dy
      }
    }

    private func isSafeToCut(_ units: [UInt16], at position: Int) -> Bool {
      func describe(_ range: Range<Int>) -> [[Int32]] {
        buffer.glyphs(of: Array(units[range]), plan: plan).map { [Int32($0.id), $0.advance.raw, $0.dx.raw, $0.dy.raw] }
      }
      return describe(0..<position) + describe(position..<units.count) == describe(units.indices)
    }
  }

  /// Returns a word of `letters`. Most are well formed, since a table leaves the others to HarfBuzz.
  private static func word(of letters: [Unicode.Scalar], random: inout RandomText) -> String {
    let marks: [Unicode.Scalar] = letters.filter { Spelling.isMark($0.value) }
    let bases: [Unicode.Scalar] = letters.filter { !marks.contains($0) }
    var scalars = String.UnicodeScalarView()
    for _ in 0..<random.pick([1, 2, 2, 3, 3, 5, 8]) {
      scalars.append(random.pick(bases))
      for _ in 0..<random.pick([0, 0, 0, 0, 1, 1, 1, 1, 1, 2]) { scalars.append(random.pick(marks)) }
      if random.pick(Array(0..<12)) == 0 { scalars.append(" ") }
    }
    return String(scalars)
  }

  @Test(arguments: RandomFont.Alphabet.complex.indices)
  func randomRulesShapeAsInHarfBuzz(alphabet index: Int) throws {
    let alphabet: RandomFont.Alphabet = RandomFont.Alphabet.complex[index]
    let letters: [Unicode.Scalar] = Array(alphabet.letters.unicodeScalars)
    var (texts, shaped, unasked): (Int, Int, Int) = (0, 0, 0)
    for seed in RandomText.seeds.prefix(RandomText.seeds.count / 2) {
      var random = RandomText(seed: seed)
      let renderer = try Renderer(RandomFont.makeComplex(alphabet, seed: seed))
      let comparison: Comparison? = try Comparison(String(letters[0]).font("Random"), renderer: renderer)
      for _ in 0..<60 {
        let word: String = FragmentTests.word(of: letters, random: &random)
        #expect(comparison?.agrees(on: word) != false, "seed \(seed): \(word.unicodeScalars.map(\.value))")
        texts += 1
      }
      shaped += comparison?.shapedCount ?? 0
      unasked += comparison?.unaskedCount ?? 0
    }
    // Otherwise this would compare HarfBuzz with itself.
    #expect(shaped > texts / 4)
    #expect(unasked > texts / 20)
  }

  @Test(arguments: [
    ("ar", 0x0621...0x0655), ("hi", 0x0901...0x094D), ("bn", 0x0981...0x09CD), ("th", 0x0E01...0x0E4D),
    ("ta", 0x0B82...0x0BCD), ("gu", 0x0A81...0x0ACD), ("ml", 0x0D02...0x0D4D), ("lo", 0x0E81...0x0ECD),
  ])
  func theBundledFontsShapeAsInHarfBuzz(language: String, block: ClosedRange<UInt32>) throws {
    let all: [Unicode.Scalar] = block.compactMap(Unicode.Scalar.init).filter { $0.properties.age != nil }
    let first: Unicode.Scalar = try #require(all.first { $0.properties.generalCategory == .otherLetter })
    let comparison: Comparison = try #require(try Comparison(String(first).language(language), renderer: .shared))
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      // The last of each block is its virama or a common mark.
      let letters: [Unicode.Scalar] = [first, all[all.count - 1]] + (0..<6).map { _ in random.pick(all) }
      for _ in 0..<4 {
        let word: String = FragmentTests.word(of: letters, random: &random)
        #expect(comparison.agrees(on: word), "\(word.unicodeScalars.map(\.value))")
      }
    }
    #expect(comparison.shapedCount > RandomText.seeds.count)
  }

  @Test(arguments: ["ar", "hi", "th"])
  func newWordsOfKnownLettersNeedNoCallToHarfBuzz(language: String) throws {
    let words: [String] = try #require(RandomText.words[language])
    let renderer = Renderer()
    // Each of these is a new word, whose syllables are known after a while.
    let plain: [String] = words.filter {
      $0.unicodeScalars.allSatisfy { $0.properties.isAlphabetic || Spelling.isMark($0.value) }
    }
    let compounds: [String] = plain.flatMap { first in plain.flatMap { second in plain.map { first + second + $0 } } }
    let shares: [Double] = try compounds.map { try renderer.prepare($0.language(language)).fastPathShare }
    #expect(shares.suffix(plain.count) == ArraySlice(repeating: 1, count: plain.count))
    let text: AttributedText = compounds.suffix(20).joined(separator: " ").language(language).alignment(.justified)
    for wrap in [Wrap.words, .characters] {
      let layouts: [TextLayout] = try [renderer, plainRenderer].map {
        try layOut(text.wrap(wrap), width: 190, renderer: $0)
      }
      #expect(layouts[0].lines == layouts[1].lines)
      #expect(layouts[0].allGlyphs == layouts[1].allGlyphs)
    }
  }
}
