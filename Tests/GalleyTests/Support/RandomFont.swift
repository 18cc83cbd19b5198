/// Makes a font with random GSUB, GPOS and `kern` rules, over so few glyphs that the rules often meet.
struct RandomFont {
  /// Six letters and a mark, with the script's OpenType tag and the features of its own shaper.
  struct Alphabet {
    var letters: String
    var script: String
    var features: [String] = []

    static let all: [Alphabet] = [
      Alphabet(letters: "ABVfio\u{331}", script: "latn"), Alphabet(letters: "жзклмн\u{483}", script: "cyrl"),
      Alphabet(letters: "אבגדהו\u{5B8}", script: "hebr", features: ["rtlm", "rtla"]),
      Alphabet(letters: "가나다라마바\u{302A}", script: "hang", features: ["ljmo"]),
      Alphabet(letters: "ابسلمو\u{64E}", script: "arab", features: ["init", "medi", "fina", "isol", "rlig"]),
      Alphabet(letters: "कतरषि\u{94D}\u{902}", script: "dev2", features: ["half", "rphf", "pres", "abvs"]),
      Alphabet(letters: "กนปมาำ\u{E48}", script: "thai"),
    ]

    /// Alphabets of the scripts that are shaped in fragments. They have what HarfBuzz's shapers treat specially: letters
    /// that compose with a mark, a reph, left and split vowel signs, and the vowel AM with its parts.
    static let complex: [Alphabet] = [
      Alphabet(letters: "ابلهـو\u{64E}", script: "arab", features: arabicFeatures),
      Alphabet(letters: "اأبلء\u{654}\u{64E}", script: "arab", features: arabicFeatures),
      Alphabet(letters: "कतराि\u{94D}\u{902}", script: "dev2", features: indicFeatures),
      Alphabet(letters: "नऩरअा\u{94D}\u{93C}", script: "deva", features: indicFeatures),
      Alphabet(
        letters: "কর\u{9BE}\u{9C7}\u{9CB}\u{9CD}\u{981}", script: "bng2", features: indicFeatures + ["init", "init"]),
      Alphabet(letters: "കരയ\u{D46}\u{D3E}\u{D4D}\u{D02}", script: "mlm2", features: indicFeatures + ["pref"]),
      Alphabet(letters: "กปาำ\u{E31}\u{E4D}\u{E48}", script: "thai"),
    ]

    private static let arabicFeatures: [String] = ["init", "medi", "fina", "isol", "rlig"]
    private static let indicFeatures: [String] = ["akhn", "rphf", "half", "blwf", "pstf", "pres", "abvs", "psts"]
  }

  private typealias Field = FontNode.Field

  private static let glyphs: [Int] = Array(1...12)
  private var random: RandomText
  /// Most fonts keep to the rules that the pair table can take on, since any other sends text to HarfBuzz.
  private var isTame: Bool = false
  private var isComplex: Bool = false
  /// Pair sets that later subtables may use again, with whatever value format they have.
  private var pairSets: [FontNode] = []
  /// How many lookups come before the one that is being made. Its rules may apply any of them.
  private var earlierLookups: Int = 1

  static func make(_ alphabet: Alphabet, seed: UInt64) -> TestFont {
    var maker = RandomFont(random: RandomText(seed: seed))
    return maker.font(alphabet)
  }

  /// Makes a font that has what a complex script needs: GSUB and GPOS for the script, classes of glyphs, and marks that
  /// attach. Its second lookup is for the first of the alphabet's features.
  static func makeComplex(_ alphabet: Alphabet, seed: UInt64) -> TestFont {
    var maker = RandomFont(random: RandomText(seed: seed))
    return maker.complexFont(alphabet)
  }

  private mutating func complexFont(_ alphabet: Alphabet) -> TestFont {
    var font = TestFont("Random", characters: alphabet.letters + " ", extraGlyphs: 4)
    font.advances = font.advances.map { _ in random.pick([300, 450, 600, 900]) }
    isTame = !chance(3)
    isComplex = true
    font.tables["GSUB"] = table(
      scripts: [alphabet.script], tags: alphabet.features + ["calt", "ccmp"], isPositions: false)
    font.tables["GPOS"] = table(
      scripts: [alphabet.script], tags: ["kern", "dist", "mark"] + (isTame ? [] : alphabet.features.prefix(1)),
      isPositions: true)
    let classes: [Int] = (1...12).map {
      isTame || !chance(8) ? [6, 7, 12].contains($0) ? 3 : $0 > 9 ? 2 : 1 : number(0...3)
    }
    let markClasses: [Int] = (1...12).map { _ in number(1...2) }
    font.tables["GDEF"] = [1, 0, .offset([1, 1, .list(classes)]), 0, 0, .offset([1, 1, .list(markClasses)])]
    return font
  }

  private mutating func font(_ alphabet: Alphabet) -> TestFont {
    var font = TestFont("Random", characters: alphabet.letters + " ", extraGlyphs: 4)
    font.advances = font.advances.map { _ in random.pick([300, 450, 600, 900, 3_000]) }
    let scripts: [String] = random.pick([["DFLT"], [alphabet.script], ["DFLT", alphabet.script]])
    isTame = !chance(3)
    if chance(2) {
      let tags: [String] = ["liga", "calt", "ccmp", "ss01", "frac", "rand"] + alphabet.features
      font.tables["GSUB"] = table(scripts: scripts, tags: tags, isPositions: false)
    }
    if !chance(8) {
      font.tables["GPOS"] = table(
        scripts: scripts, tags: isTame ? ["kern"] : ["kern", "dist", "mark", "numr"], isPositions: true)
    }
    if chance(2) {
      font.tables["GDEF"] = [
        1, 0, .offset([1, 1, .list([1, 1, 1, 1, 2, random.pick([0, 1, 3]), 3, 1, 1, 2, 2, 3])]), 0, 0, 0,
      ]
    }
    if !isTame && chance(3) {
      let pairs: [Int] = (1...4).flatMap { [$0, number(1...8), number(-90...90)] }
      font.tables["kern"] = [0, 1, 0, .short(14 + 2 * pairs.count), 1, 4, 0, 0, 0, .shorts(pairs)]
    }
    return font
  }

  private mutating func table(scripts: [String], tags: [String], isPositions: Bool) -> FontNode {
    // Lookup 0 is there for contextual rules to apply.
    var lookups: [FontNode] = [
      TestFont.lookup(type: 1, isPositions ? singlePosition(RandomFont.glyphs) : singleSubstitution(RandomFont.glyphs))
    ]
    var features: [String: [Int]] = [:]
    for index in 1...number(isComplex ? 2...6 : 2...4) {
      earlierLookups = index
      let tameTypes: [Int] =
        isPositions
        ? [2, 2, 8, 7] + (isComplex ? [4, 4, 4, 6] : []) : [4, 5, 6, 6] + (isComplex ? [1, 1, 2, 4] : [])
      let wildTypes: [Int] = isPositions ? [1, 3, 4] : [1, 2, 3, 8]
      let type: Int = isPositions && index == 1 ? 2 : random.pick(tameTypes + (isTame ? [] : wildTypes))
      var subtables: [FontNode] = (0..<number(1...2)).map { _ in isPositions ? position(type) : substitution(type) }
      // Together these name more sets of glyphs than have bits, and few of them match.
      if type == (isPositions ? 8 : 6) && chance(4) {
        subtables += (0..<24).map { _ in
          FontNode([3] + rule([1, 1, 2], format: 3, covered: [glyph()], isChained: true))
        }
      }
      let isExtension: Bool = chance(5)
      if isExtension { subtables = subtables.map { [1, .short(type), .longOffset($0)] } }
      let header: [Int] = [
        isExtension ? (isPositions ? 9 : 7) : type,
        random.pick((isTame ? [0, 8] : [0, 0, 8, 1, 2, 4]) + (isComplex ? [0, 0, 8, 8, 0x100] : [])),
      ]
      lookups.append(FontNode([.shorts(header)] + FontNode.offsets(subtables)))
      // One that no feature has is reached only through another.
      if index == 1 && isComplex {
        features[tags[0], default: []].append(index)
      } else if index == 1 && isPositions || !chance(5) {
        features[random.pick(tags), default: []].append(index)
      }
    }
    let indices: [Int] = Array(0..<features.count)
    return TestFont.layoutTable(
      scripts: scripts, languages: ["ROM ": indices.filter { $0 % 2 == 0 }, "TRK ": indices.filter { $0 % 2 == 1 }],
      features: features.map { ($0, $1) }, lookups: lookups)
  }

  private mutating func substitution(_ type: Int) -> FontNode {
    let covered: [Int] = some(1...2)
    switch type {
    case 1: return singleSubstitution([glyph()])
    case 2, 3:
      // A sequence of none deletes its glyph.
      let count: Int = type == 2 ? random.pick([isTame ? 2 : 0, 1, 2, 2, 3]) : 2
      return [1, coverage([glyph()]), 1, .offset([.list((0..<count).map { _ in number(1...12) })])]
    case 4:
      let sets: [FontNode] = covered.map { _ in
        let rest: [Int] = (0..<number(1...3)).map { _ in glyph() }
        return [1, .offset([.short(number(9...12)), .short(rest.count + 1), .shorts(rest)])]
      }
      return FontNode([1, coverage(covered)] + FontNode.offsets(sets))
    case 8: return [1, coverage([glyph()]), 0, 1, coverage(some(1...3)), .list([number(9...12)])]
    default: return context(isChained: type == 6)
    }
  }

  private mutating func position(_ type: Int) -> FontNode {
    let covered: [Int] = some(2...8)
    let anchor: Field = .offset([1, .short(number(0...400)), .short(number(0...300))])
    switch type {
    case 1: return singlePosition([glyph()])
    case 2: return pairs(covered)
    case 3: return [1, coverage(some(2...2)), 2, anchor, anchor, anchor, 0]
    case 4, 6:
      // Mark-to-base and mark-to-mark subtables have one form.
      let mark: Int = isComplex ? random.pick([6, 7, 7, 12, isTame ? 7 : glyph()]) : 7
      return [
        1, coverage([mark]), coverage(covered), 1, .offset([1, 0, anchor]),
        .offset(FontNode([.short(covered.count)] + covered.map { _ in anchor })),
      ]
    default: return context(isChained: type == 8)
    }
  }

  private mutating func singleSubstitution(_ covered: [Int]) -> FontNode {
    [2, coverage(covered), .list(covered.map { _ in number(1...12) })]
  }

  private mutating func singlePosition(_ covered: [Int]) -> FontNode {
    [1, coverage(covered), .short(random.pick([4, 4, 4, 1, 2])), .short(number(-200...300))]
  }

  private mutating func pairs(_ covered: [Int]) -> FontNode {
    // Bit 0 moves a glyph across, bit 1 up, and bit 2 changes its advance.
    let formats: [Int] =
      isTame ? [random.pick([4, 4, 1]), 0] : [random.pick([4, 1, 5, 2, 6, 8]), random.pick([0, 0, 4, 1])]
    let size: Int = formats[0].nonzeroBitCount + formats[1].nonzeroBitCount
    func values(_ count: Int, _ maker: inout RandomFont) -> [Int] {
      (0..<count).map { _ in maker.chance(4) ? 0 : maker.number(-150...150) }
    }
    if chance(2) {
      // A class may lie outside the matrix, and then the subtable does not apply.
      let (rows, columns): (Int, Int) = (number(2...3), number(2...3))
      return [
        2, coverage(covered), .shorts(formats), classes(), classes(),
        .shorts([rows, columns] + values(rows * columns * size, &self)),
      ]
    }
    let sets: [FontNode] = covered.map { _ in
      if size == 1, !pairSets.isEmpty, chance(2) { return random.pick(pairSets) }
      let seconds: [Int] = some(2...5)
      let set: FontNode = [.short(seconds.count), .shorts(seconds.flatMap { [$0] + values(size, &self) })]
      if size == 1 { pairSets.append(set) }
      return set
    }
    return FontNode([1, coverage(covered), .shorts(formats)] + FontNode.offsets(sets))
  }

  private mutating func context(isChained: Bool) -> FontNode {
    let format: Int = number(1...3)
    let covered: [Int] = some(1...3)
    let shapes: [[Int]] =
      isChained ? [[1, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 1], [2, 1, 2]] : [[0, 1, 0], [0, 2, 0]]
    guard format < 3 else {
      return FontNode([3] + rule(random.pick(shapes), format: 3, covered: covered, isChained: isChained))
    }
    let definitions: [Field] = (0..<(format == 1 ? 0 : isChained ? 3 : 1)).map { _ in classes() }
    let sets: [FontNode] = (0..<(format == 1 ? covered.count : number(1...3))).map { _ in
      FontNode(
        FontNode.offsets(
          (0..<random.pick([1, 1, 2, 4])).map { _ in
            FontNode(rule(random.pick(shapes), format: format, covered: covered, isChained: isChained))
          }))
    }
    return FontNode([.short(format), coverage(covered)] + definitions + FontNode.offsets(sets))
  }

  /// `counts` are the lengths of its backtrack, of its input after the first glyph, and of its lookahead.
  private mutating func rule(_ counts: [Int], format: Int, covered: [Int], isChained: Bool) -> [Field] {
    // A rule that applies no lookup only stops the rules after it.
    let actions: [Int] = chance(6) ? [] : [number(0...counts[1]), chance(2) ? 0 : number(0...earlierLookups - 1)]
    let parts: [[Field]] = counts.map {
      (0..<$0).map { _ in format == 3 ? coverage(some(1...3)) : .short(format == 1 ? glyph() : number(0...2)) }
    }
    let input: [Field] = (format == 3 ? [coverage(covered)] : []) + parts[1]
    guard isChained else { return [.short(counts[1] + 1), .short(actions.count / 2)] + input + [.shorts(actions)] }
    return [
      [.short(counts[0])], parts[0], [.short(counts[1] + 1)], input, [.short(counts[2])], parts[2],
      [.short(actions.count / 2), .shorts(actions)],
    ].flatMap { $0 }
  }

  private mutating func coverage(_ glyphs: [Int]) -> Field {
    // Real fonts have lists that are out of order.
    let glyphs: [Int] = chance(8) ? glyphs.shuffled(using: &random) : glyphs
    return .offset(
      chance(2)
        ? [1, .list(glyphs)] : [2, .short(glyphs.count), .shorts(glyphs.enumerated().flatMap { [$1, $1, $0] })])
  }

  private mutating func classes() -> Field {
    let classes: [Int] = (1...8).map { _ in number(0...2) }
    return .offset(
      chance(2) ? [1, 1, .list(classes)] : [2, 8, .shorts(classes.enumerated().flatMap { [$0 + 1, $0 + 1, $1] })])
  }

  /// The last glyph that rules name. In a complex font they also name all that other rules make.
  private var lastGlyph: Int { isComplex ? 12 : 9 }

  private mutating func glyph() -> Int { number(1...lastGlyph) }
  private mutating func some(_ count: ClosedRange<Int>) -> [Int] {
    (1...lastGlyph).shuffled(using: &random).prefix(number(count)).sorted()
  }
  private mutating func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
  private mutating func chance(_ oneIn: Int) -> Bool { number(1...oneIn) == 1 }
}
