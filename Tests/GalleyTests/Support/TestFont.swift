import GalleyBook

/// A table of a font, whose offsets are worked out when it is packed. Equal subtables are stored once.
struct FontNode: Hashable, ExpressibleByArrayLiteral {
  enum Field: Hashable, ExpressibleByIntegerLiteral {
    case short(Int)
    case long(Int)
    case bytes([UInt8])
    case offset(FontNode)
    case longOffset(FontNode)

    init(integerLiteral value: Int) { self = .short(value) }

    static func tag(_ text: String) -> Field { .bytes(Array(text.utf8)) }
    static func shorts(_ values: [Int]) -> Field { .bytes(FontNode(values.map(Field.short)).packed) }
    /// The values after their count.
    static func list(_ values: [Int]) -> Field { shorts([values.count] + values) }

    var size: Int {
      switch self {
      case .short, .offset: 2
      case .long, .longOffset: 4
      case .bytes(let bytes): bytes.count
      }
    }
  }

  var fields: [Field]

  init(_ fields: [Field]) { self.fields = fields }
  init(arrayLiteral fields: Field...) { self.fields = fields }

  /// The offsets of `nodes` after their count.
  static func offsets(_ nodes: [FontNode]) -> [Field] { [.short(nodes.count)] + nodes.map(Field.offset) }

  var packed: [UInt8] {
    var order: [FontNode] = []
    var seen: Set<FontNode> = []
    func visit(_ node: FontNode) {
      guard seen.insert(node).inserted else { return }
      for field in node.fields {
        switch field {
        case .offset(let child), .longOffset(let child): visit(child)
        default: break
        }
      }
      order.append(node)
    }
    visit(self)
    var (starts, end): ([FontNode: Int], Int) = ([:], 0)
    for node in order.reversed() { (starts[node], end) = (end, node.fields.reduce(end) { $0 + $1.size }) }
    return order.reversed().flatMap { node in
      node.fields.flatMap { field -> [UInt8] in
        let value: Int
        switch field {
        case .bytes(let bytes): return bytes
        case .short(let number), .long(let number): value = number
        case .offset(let child), .longOffset(let child): value = starts[child, default: 0] - starts[node, default: 0]
        }
        return (0..<field.size).reversed().map { UInt8(truncatingIfNeeded: value >> (8 * $0)) }
      }
    }
  }
}

/// A TrueType font of 1,000 units to the em, in which each glyph is a box. Glyph 1 is that of the first character.
struct TestFont {
  struct Name {
    var id: Int
    var text: String
    /// Windows' number for the language.
    var language: Int = 0x409
  }

  var characters: [Unicode.Scalar]
  var names: [Name]
  var advances: [Int]
  var blankGlyphs: Set<Int> = []
  /// Tables beyond the basic ones, or in place of them.
  var tables: [String: FontNode] = [:]
  var lineMetrics: [Int] = [800, -200, 0]
  var typographicMetrics: [Int] = [800, -200, 0]
  var windowsMetrics: [Int] = [800, 200]
  var weightClass: Int = 400
  var selection: Int = 0x40
  /// Position and thickness.
  var underline: [Int] = [-100, 50]

  init(_ family: String, characters: String, extraGlyphs: Int = 0) {
    self.characters = Array(characters.unicodeScalars)
    names = [Name(id: 1, text: family)]
    advances = Array(repeating: 600, count: 1 + self.characters.count + extraGlyphs)
  }

  var bytes: [UInt8] {
    let all: [(tag: String, bytes: [UInt8])] = basicTables.merging(tables) { $1 }.map { ($0, $1.packed) }.sorted {
      $0.tag < $1.tag
    }
    var (directory, body): ([FontNode.Field], [UInt8]) = ([.long(0x10000), .short(all.count), 0, 0, 0], [])
    for (tag, bytes) in all {
      directory += [.tag(tag), .long(0), .long(12 + 16 * all.count + body.count), .long(bytes.count)]
      body += bytes + repeatElement(0, count: -bytes.count & 3)
    }
    return FontNode(directory).packed + body
  }

  private var basicTables: [String: FontNode] {
    // One contour of four points, from 100 to 500 across and from 0 to 700 up.
    let box: [UInt8] = FontNode([
      .shorts([1, 100, 0, 500, 700, 3, 0]), .bytes([1, 1, 1, 1]), .shorts([100, 0, 400, 0, 0, 700, 0, -700]),
    ]).packed
    let outlines: [[UInt8]] = advances.indices.map { blankGlyphs.contains($0) ? [] : box }
    let groups: [FontNode.Field] = characters.enumerated().sorted { $0.element < $1.element }.flatMap {
      [.long(Int($1.value)), .long(Int($1.value)), .long($0 + 1)]
    }
    let map = FontNode([12, 0, .long(16 + 4 * groups.count), .long(0), .long(characters.count)] + groups)
    var (records, strings): ([Int], [Int]) = ([], [])
    for name in names {
      records += [3, 1, name.language, name.id, 2 * name.text.utf16.count, 2 * strings.count]
      strings += name.text.utf16.map(Int.init)
    }
    func zeros(_ count: Int) -> FontNode.Field { .bytes(Array(repeating: 0, count: count)) }
    return [
      "head": [1, 0, zeros(8), .long(0x5F0F_3CF5), 0, 1_000, zeros(16), 0, -200, 1_000, 800, 0, 8, 2, 0, 0],
      "hhea": [1, 0, .shorts(lineMetrics), 1_000, zeros(6), 1, zeros(14), .short(advances.count)],
      "maxp": [1, 0, .short(advances.count), 4, 1, zeros(4), 2, zeros(16)],
      "OS/2": [
        2, 500, .short(weightClass), 5, zeros(54), .short(selection), 0, 0,
        .shorts(typographicMetrics + windowsMetrics), zeros(18),
      ],
      "hmtx": [.shorts(advances.flatMap { [$0, 100] })],
      "cmap": [0, 1, 3, 10, .longOffset(map)],
      "loca": [.shorts((0...outlines.count).map { outlines[..<$0].joined().count / 2 })],
      "glyf": [.bytes(Array(outlines.joined())), 0],
      "name": [0, .short(names.count), .short(6 + 2 * records.count), .shorts(records + strings)],
      "post": [3, 0, zeros(4), .shorts(underline), zeros(20)],
    ]
  }

  /// GSUB or GPOS, in which every script has all of the features, and each feature names its lookups.
  /// `languages` have only some, by their indices in the order of their tags.
  static func layoutTable(
    scripts: [String] = ["DFLT"], languages: KeyValuePairs<String, [Int]> = [:],
    features: [(tag: String, lookups: [Int])], lookups: [FontNode]
  ) -> FontNode {
    func system(_ features: [Int]) -> FontNode.Field { .offset([0, 0xFFFF, .list(features)]) }
    let languageRecords: [FontNode.Field] = languages.flatMap { [.tag($0.key), system($0.value)] }
    let script = FontNode([system(Array(features.indices)), .short(languages.count)] + languageRecords)
    let scriptRecords: [FontNode.Field] = scripts.sorted().flatMap { [.tag($0), .offset(script)] }
    let featureRecords: [FontNode.Field] = features.sorted { $0.tag < $1.tag }.flatMap {
      [.tag($0.tag), .offset([0, .list($0.lookups)])]
    }
    return [
      1, 0, .offset(FontNode([.short(scripts.count)] + scriptRecords)),
      .offset(FontNode([.short(features.count)] + featureRecords)),
      .offset(FontNode(FontNode.offsets(lookups))),
    ]
  }

  static func lookup(type: Int, flags: Int = 0, _ subtables: FontNode...) -> FontNode {
    FontNode([.short(type), .short(flags)] + FontNode.offsets(subtables))
  }

  static func coverage(_ glyphs: Int...) -> FontNode.Field { .offset([1, .list(glyphs)]) }
}

extension Renderer {
  convenience init(_ fonts: TestFont..., usesFastPaths: Bool = true) throws {
    var library = FontLibrary()
    for font in fonts { try library.add(bytes: font.bytes) }
    self.init(fonts: library, options: Renderer.Options(usesFastPaths: usesFastPaths))
  }
}
