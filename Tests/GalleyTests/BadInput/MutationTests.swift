import Foundation
import GalleyBook
import GalleyVector
import Testing

/// Sound input with seeded damage must give a sound result or a `GalleyError`. A trap ends the whole run.
struct MutationTests {
  private static let documents: [String] = [
    #"{"name": "a", "width": 120, "maxLines": 2, "truncation": "middle", "token": [{"icon": "star"}], "text": "Seven otters, שלום 直す"}"#,
    #"{"runs": [{"text": "a\tb\n", "tabs": [20, {"position": 50, "kind": "right"}], "underline": "wavy"}, {"list": ["x", [{"markdown": "*y*"}]], "marker": "4)"}]}"#,
    ##"{"height": 40, "minimumScale": 0.5, "insets": [1, 2, 3, 4], "gradient": {"colors": ["red", "#0008"], "locations": [0, 1]}, "text": "office wheel", "size": 31}"##,
    #"{"text": "يكتبون لا كلّ", "width": 60, "alignment": "justified", "shadow": {"x": 1, "blur": 4}, "stroke": {"width": 1}, "tracking": 2, "lineHeight": 9}"#,
    #"[{"decorator": "birthdate", "locale": "ar", "model": {"birthday": "1992-02-29", "today": "2026-12-31"}}, {"decorator": "friendRequest", "model": {"minutesAgo": 61}}]"#,
    #"{"leadingImage": {"image": "quarters.png", "width": 9, "spacing": 3}, "cornerRadius": 8, "runs": [{"image": "quarters.webp", "height": 12, "baselineOffset": 3}]}"#,
    #"{"spacing": 4, "column": [{"wraps": true, "row": [{"text": "a b", "maxWidth": 30, "opacity": 0.5}, {"image": "quarters.png", "height": 9}]}, {"align": "end", "overlay": [{"width": 9, "cornerRadius": 3, "border": {"width": 2}, "boxShadow": {"blur": 3}}]}]}"#,
    #"{"height": "1in", "dpi": 96, "styles": {"a": {"grow": 1, "basis": "10%", "margin": [2, "auto"]}}, "grid": [{"row": [{"text": "a b", "style": "a"}, {"code": "12", "width": 40}]}, {"wraps": true, "maxHeight": 30, "spacing": [1, 2], "column": [{"aspectRatio": 2, "minHeight": 9, "shrink": 3}]}, {"text": "c", "rotation": 30, "position": {"top": 1, "trailing": "5%"}, "cornerRadius": 6, "border": {"width": [1, 3], "style": "dotted"}}]}"#,
    #"{"width": 90, "tabs": ["end"], "runs": [{"text": "a b\t1", "highlight": "red", "highlightPadding": 5, "highlightTakesRoom": true}, {"text": "c", "size": 20, "color": {"gradient": {"colors": ["red", "blue"], "end": [1, 1]}}}]}"#,
    #"{"writingMode": "vertical", "width": 70, "height": 90, "uprightDigits": 2, "minimumScale": 0.5, "punctuation": "flush", "scriptGap": 0.2, "runs": [{"text": "「12月」abc、", "underline": "double", "tracking": 1}, {"text": "漢字", "ruby": ["かん", "じ"], "size": 20}, {"text": "!?", "orientation": "combined", "emphasis": "dot"}]}"#,
    #"{"width": 120, "height": 90, "dropCap": 2, "lineSpacing": 1, "indent": 2, "detectLinks": {"tags": "t:1"}, "exclusions": [{"x": 50, "y": 20, "width": 30, "height": 30, "cornerRadius": 9}], "trailingImage": {"image": "quarters.png", "width": 9, "spacing": 3, "float": true}, "runs": [{"text": "Seven #otters drift "}, {"text": "by", "ruby": {"text": "past", "size": 9}}]}"#,
  ]
  private static let pieces: [String] = [
    "\"", "{", "}", "[", "]", ",", ":", "\\", "\n", "null", "-", "0", "1e6", "1e308", "-1e6", "0.001",
    "9223372036854775807", "\\ud800",
    "\\u0000", "\u{202E}", "\u{301}", "\u{FFFC}", "👩‍", "*", "**", "`", "](", "&#", "<", "~~", "%", "%@", "%#@", "$",
    "%9$", "#", "\u{10FFFC}",
  ]

  private func mutated(_ original: [UInt8], _ random: inout RandomText, within limit: Int = .max) -> [UInt8] {
    var bytes: [UInt8] = original
    for _ in 0..<random.pick([1, 1, 2, 4]) where !bytes.isEmpty {
      let at = Int(random.next() % UInt64(min(bytes.count, limit)))
      let end: Int = min(at + random.pick([1, 2, 8]), bytes.count)
      switch random.next() % 8 {
      case 0: bytes.removeSubrange(at..<end)
      case 1: bytes.insert(contentsOf: Array(bytes[at..<end]), at: at)
      case 2: bytes.removeSubrange(at...)
      case 3: bytes[at] = UInt8(truncatingIfNeeded: random.next())
      case 4: bytes.insert(contentsOf: random.pick(MutationTests.pieces).utf8, at: at)
      default:
        // Another number keeps the syntax whole, and so reaches layout and drawing.
        guard let digit = bytes[at...].firstIndex(where: { (0x30...0x39).contains($0) }) else { continue }
        bytes.replaceSubrange(digit...digit, with: random.pick(["0", "7", "-1", "0.01", "99", "1e3", "999999"]).utf8)
      }
    }
    return bytes
  }

  /// Some of the damaged inputs must still work, and some must not, or the damage reaches nothing.
  private func check(rounds: Int, refusesSome: Bool = true, _ attempt: (inout RandomText) throws -> Void) {
    var refused: Int = 0
    for seed in 0..<rounds {
      var random = RandomText(seed: UInt64(seed))
      do { try attempt(&random) } catch {
        #expect((error as? GalleyError)?.message.isEmpty == false, "seed \(seed): \(error)")
        refused += 1
      }
    }
    #expect(refused < rounds)
    #expect((refused > 0) == refusesSome)
  }

  private func exercise(_ request: RenderRequest, renderer: Renderer = .shared) throws {
    _ = try Audit().findings(in: request, renderer: renderer)
    let drawing: Drawing = try request.content.drawing(width: request.width, traits: request.traits, renderer: renderer)
    guard drawing.size.width * drawing.size.height < 60_000 else {
      for text in drawing.texts { expectSound(text.layout) }
      return
    }
    try expectSoundPixels(of: drawing, scale: 0.5, renderer: renderer)
    try expectSoundVectors(of: drawing, scale: 0.5, renderer: renderer)
  }

  @Test func documents() {
    check(rounds: 6 * RandomText.seeds.count) { random in
      for document in try CellDocument.all(in: mutated(Array(random.pick(MutationTests.documents).utf8), &random)) {
        try exercise(document.request(images: ImageFolder(path: fixture(""))))
      }
    }
  }

  @Test func markdown() {
    let source: String =
      "**Bold _both_** `co de` ~~no~~ [a *b*](https://a.example \"t\") ![c](d) &amp; &#x1F600;  \n1. <x@y.z>\n\n# \\*"
    check(rounds: 4 * RandomText.seeds.count, refusesSome: false) { random in
      let markup = String(decoding: mutated(Array(source.utf8), &random), as: UTF8.self)
      let text: AttributedText = Markdown(source: markup).attributedText
      let end: Int = try layOut(text, width: 90).lines.last?.byteRange.upperBound ?? 0
      #expect(end == text.byteCount)
      #expect(Markdown("*\(markup)*").attributedText.string == markup || markup.isEmpty)
    }
  }

  @Test func htmlAndBlocks() {
    let pieces: [String] =
      "table tr td caption colgroup select option svg math title template frameset form button a b nobr ul ol li blockquote pre p h1 sup ruby rt isindex textarea plaintext object html body"
      .split(separator: " ").flatMap { ["<\($0)>", "</\($0)>"] } + [
        "<style>@media (max-width: 9in) { p > b, td:nth-child(2n+1)::before { content: 'x'; --a: 1px } }</style>",
        "<td colspan=2 rowspan=2 width=40% bgcolor=ff0000>", "<mfrac>", "<li value=3 type=i>", "<input type=checkbox>",
        "<div style='margin: calc(1em + 2%) var(--a, 3px); border: 1px dashed hsl(9 50% 50%); font: italic 9pt/2 serif'>",
        "a b", "שלום", "<br>", "<hr>", "<![CDATA[a]]>", "<ol start=9>", "<img alt=a width=3>", "<p dir=rtl>",
        "<i style='font-size: 20px; line-height: 9px; text-indent: 5px; letter-spacing: 1px; font-weight: 500'>",
      ]
    check(rounds: 2 * RandomText.seeds.count, refusesSome: false) { random in
      let html: [UInt8] = (0..<14).flatMap { _ in random.pick(pieces).utf8 }
      let markdown: [UInt8] = Array(
        "# a\n\n7. b\n   > c\n   > - d\n\n```\n e\n```\n---\n![f](g)[^h]\n\n|i|j|\n|-|-:|\n|<b>k|\n\n[^h]: - [x] l".utf8
      )
      let text: AttributedText =
        HTMLText(source: String(decoding: mutated(html, &random), as: UTF8.self))
        + Markdown(blocks: String(decoding: mutated(markdown, &random), as: UTF8.self))
      try exercise(RenderRequest(AttributedCell(decorator: PlainDecorator(text)), width: 120))
    }
  }

  @Test func templatesAndTheirRows() {
    let template: String =
      #"{"size": "{{n}}", "column": [{"if": "a", "markdown": "*{{a}}*"}, {"if": "b", "each": "b", "html": "<b>{{.}}"}]}"#
    let tables: [String] = ["n;a\r\n12;\"x\"\"\ny\"\r\n9;\r\n", #"[{"n": 12, "a": 1, "b": ["x", 2]}, {"n": 9}]"#]
    check(rounds: 4 * RandomText.seeds.count) { random in
      var files: [[UInt8]] = [Array(template.utf8), Array(random.pick(tables).utf8)]
      let damaged: Int = random.pick([0, 1, 1])
      files[damaged] = mutated(files[damaged], &random)
      for document in try CellTemplate(json: files[0]).documents(forRowsIn: files[1]) {
        try exercise(document.request())
      }
    }
  }

  @Test func filtersAndTheirValues() {
    let template: String = """
      {"locale": "ar", "runs": [{"if": {"field": "n", "above": 1, "is": [2, "a"]}, "text": "{{n | compact: 1 | default: 'a|b'}}"},
      {"markdown": "{{n | currency: [c], 2}} {{d | date: full | upper}} {{d | time: long}} {{c | list}} {{@number}}"}]}
      """
    let rows: String = "Title\nN;c;d\n\"(1.234,5e2 €)\";eur;2026-03-14T09:30:15.5+05:30\n2;usd;Mar 4, 2026 9:30 PM\n"
    check(rounds: 8 * RandomText.seeds.count) { random in
      var files: [[UInt8]] = [Array(template.utf8), Array(rows.utf8)]
      let damaged: Int = random.pick([0, 1, 1])
      files[damaged] = mutated(files[damaged], &random)
      let encoding: String? = random.pick([nil, nil, "shift_jis", "windows-1252"])
      for document in try CellTemplate(json: files[0]).documents(forRowsIn: files[1], encoding: encoding) {
        try exercise(document.request())
      }
    }
  }

  @Test func formatStrings() {
    check(rounds: 4 * RandomText.seeds.count) { random in
      let format = String(
        decoding: mutated(Array("%1$@ has %#@n@, %3$08.2f%% and %2$+5lld %2$x".utf8), &random), as: UTF8.self)
      let unit: [String: Any] = ["stringUnit": ["value": random.pick(["%arg otters", format])]]
      let plural: [String: Any] = [
        "argNum": random.pick([2, 2, 2, 0, Int.min]), "variations": ["plural": ["other": unit]],
      ]
      let english: [String: Any] = ["stringUnit": ["value": format], "substitutions": ["n": plural]]
      let file: [String: Any] = ["sourceLanguage": "en", "strings": ["k": ["localizations": ["en": english]]]]
      var traits = Traits(locale: random.pick(["en", "ar", "en-XA"]))
      traits.strings = try StringCatalog(xcstrings: JSONSerialization.data(withJSONObject: file))
      let samples: [[ArgumentDocument]] = traits.strings.sampleArguments(for: StringCatalog.Key(name: "k"))
      #expect(Set(samples.map(\.count)).count == 1)
      let text: AttributedText = traits.localized(
        "k", "Ana", random.pick([1, Int.min, .max]), random.pick([0.5, 1e308, .nan]))
      expectSound(try layOut(text))
      #expect(text.string.contains("Ana") || !format.hasPrefix("%1$@"))
    }
  }

  @Test func colors() {
    check(rounds: 4 * RandomText.seeds.count) { random in
      let name: [UInt8] = mutated(Array(random.pick(["#a1B", "#102030", "#10203040", "systemGray2"]).utf8), &random)
      let color: RGBA = try Color(String(decoding: name, as: UTF8.self)).resolved(for: .dark)
      #expect(try Color(color.description).resolved(for: .light) == color)
    }
  }

  @Test func imagesAndGoldens() throws {
    let scratch = try Scratch()
    let (goldens, request) = (Goldens(folder: scratch.path), RenderRequest(AttributedCell(), width: 9, scale: 1))
    _ = try Goldens(folder: scratch.path, mode: .missing).check(request, named: "a", renderer: .shared)
    let files: [[UInt8]] = try [
      scratch.path + "/a.png", fixture("quarters-6.jpg"), fixture("quarters.webp"), fixture("bands.gif"),
      fixture("clay-adobe.png"),
    ].map {
      try Files.read($0)
    }
    check(rounds: RandomText.seeds.count) { random in
      let bytes: [UInt8] = mutated(random.pick(files), &random)
      let image: Image = try Image(file: bytes, name: "it", mostPixels: 100_000)
      #expect(try image.decoded().pixels.bytes.count == 4 * image.width * image.height)
    }
    check(rounds: RandomText.seeds.count / 4, refusesSome: false) { random in
      let bytes: [UInt8] = mutated(files[0], &random)
      try scratch.write("a.png", bytes)
      _ = try goldens.check(request, named: "a", renderer: .shared)
      _ = try goldens.writeReport(to: scratch.path)
      #expect(try Files.read(scratch.path + "/a.png") == bytes)
    }
  }

  @Test func catalogs() throws {
    let scratch = try Scratch()
    let files: [(name: String, text: String)] = [
      ("a.strings", #"/* 1 */ "k" = "%lld\n\U00e9"; j = "x";"#),
      (
        "a.xcstrings",
        #"{"sourceLanguage": "en", "strings": {"k": {"localizations": {"de": {"stringUnit": {"value": "%1$lld"}}}}}}"#
      ),
      (
        "a.stringsdict",
        "<plist><dict><key>k</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string><key>n</key><dict><key>other</key><string>%1$d</string></dict></dict></dict></plist>"
      ),
    ]
    check(rounds: 2 * RandomText.seeds.count) { random in
      let (name, text): (String, String) = random.pick(files)
      var traits = Traits(locale: "de")
      traits.strings = try StringCatalog(paths: [scratch.write(name, mutated(Array(text.utf8), &random))])
      expectSound(try layOut(traits.localized("k", 3)))
    }
  }

  @Test func assetCatalogs() throws {
    let scratch = try Scratch()
    let sets: [String: String] = [
      "a.xcassets/ink.colorset": #"""
      {"colors": [{"idiom": "universal", "color": {"color-space": "display-p3", "components":
      {"red": "0x20", "green": "0.500", "blue": "128", "alpha": "1.000"}}}]}
      """#,
      "a.xcassets/mark.imageset": #"""
      {"images": [{"idiom": "universal", "filename": "m.png", "scale": "2x"}],
      "properties": {"template-rendering-intent": "template"}}
      """#,
    ]
    try scratch.write("a.xcassets/mark.imageset/m.png", Files.read(fixture("quarters.png")))
    check(rounds: RandomText.seeds.count) { random in
      let damaged: String = random.pick(sets.keys.sorted())
      for (set, json) in sets {
        try scratch.write(
          set + "/Contents.json", set == damaged ? mutated(Array(json.utf8), &random) : Array(json.utf8))
      }
      let assets = try AssetCatalog(paths: [scratch.path + "/a.xcassets"])
      let text: AttributedText = try Run("a").color(assets.color(named: "ink")) + Picture(assets.image(named: "mark"))
      try exercise(RenderRequest(AttributedCell(decorator: PlainDecorator(text)), width: 60))
    }
  }

  @Test func colorGlyphs() {
    typealias Paint = ColorGlyphTests.Paint
    check(rounds: RandomText.seeds.count / 4, refusesSome: false) { random in
      func fields() -> [Int] {
        (0..<8).map { _ in random.pick([0, 0, 1, -1, 100, 400, 8_192, 16_384, 32_767, -32_768]) }
      }
      func paint() -> Paint {
        let fill: Paint = Paint(random.pick(Array(4...9)), holding: .line(extend: random.pick([0, 1, 2])), fields())
        return (0..<3).reduce(fill.inBox) { inner, _ in Paint(random.pick(Array(10...31)), holding: inner, fields()) }
      }
      let whole: Paint = paint().blended(onto: paint(), mode: random.pick(Array(0...28)))
      let font: TestFont = ColorGlyphTests.font(
        Paint(bytes: mutated(whole.bytes, &random)), clip: random.pick([nil, Array(fields().prefix(4))]))
      try exercise(
        RenderRequest(AttributedCell(decorator: PlainDecorator("A".font("Paint").underline())), width: 40),
        renderer: Renderer(font))
    }
  }

  @Test func svgImages() {
    let file: String =
      ##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><g opacity="0.5"><path d="M1 2L30 4 9 18z"/><rect width="9" height="8"/></g></svg>"##
    check(rounds: RandomText.seeds.count / 4) { random in
      let image = try Image(bytes: mutated(Array(file.utf8), &random))
      try exercise(RenderRequest(AttributedCell(decorator: PlainDecorator(Picture(image, width: 20, height: 9)))))
    }
  }

  @Test func pdfImages() throws {
    let scratch = try Scratch()
    let pdf: [UInt8] = try AttributedCell(decorator: PlainDecorator("a", background: .red)).pdf(width: 40)
    try scratch.write("a.xcassets/m.imageset/Contents.json", #"{"images": [{"filename": "m.pdf"}]}"#.utf8)
    check(rounds: RandomText.seeds.count / 4) { random in
      try scratch.write("a.xcassets/m.imageset/m.pdf", mutated(pdf, &random))
      let image: Image = try AssetCatalog(paths: [scratch.path + "/a.xcassets"]).image(named: "m")
      try exercise(RenderRequest(AttributedCell(decorator: PlainDecorator(Picture(image, width: 20, height: 9)))))
    }
  }

  @Test func barcodes() {
    check(rounds: RandomText.seeds.count) { random in
      let symbology: String = random.pick(Symbology.allCases).rawValue
      let json: String =
        #"{"width": 200, "row": [{"code": "400638133393", "symbology": "\#(symbology)", "width": 150}]}"#
      for document in try CellDocument.all(in: mutated(Array(json.utf8), &random)) { try exercise(document.request()) }
    }
  }

  @Test func hyphenationDictionaries() throws {
    let scratch = try Scratch()
    let patterns: String =
      "UTF-8\nLEFTHYPHENMIN 2\nCOMPOUNDRIGHTHYPHENMIN 3\nNOHYPHEN x,é\nmotor1\nNEXTLEVEL\n.ro2\no1\n1t4é\nc1k/k=k,1,2\n"
    check(rounds: 2 * RandomText.seeds.count) { random in
      let folder: String = "\(random.next())"
      try scratch.write(folder + "/hyph_en.dic", mutated(Array(patterns.utf8), &random))
      let renderer = Renderer(options: Renderer.Options(hyphenationFolder: "\(scratch.path)/\(folder)"))
      expectSound(try renderer.prepare("motorrotation été rocker".hyphenated()).layout(width: 50))
    }
  }

  @Test func fonts() throws {
    let files: [[UInt8]] = try [
      bundled("NotoSansHebrew-Regular.ttf"), bundled("NotoSansThaiUI-Bold.ttf"), SystemFont.garamond,
    ].map { try Files.read($0) }
    check(rounds: RandomText.seeds.count / 3) { random in
      var bytes: [UInt8] = random.pick(files)
      for _ in 0..<random.pick([3, 300]) {
        bytes[Int(random.next() % UInt64(random.pick([500, bytes.count, bytes.count])))] = random.pick([
          0, 0x7F, 0x80, 0xFF,
        ])
      }
      var fonts = FontLibrary()
      try fonts.add(bytes: bytes.dropLast(random.pick([0, 0, 0, 0, 900])))
      let text: AttributedText = Run("שָׁלוֹם น้ำ ผู้ใหญ่ AV office").font(fonts.families[0]).underline().weight(
        random.pick([400, 700]))
      try exercise(
        RenderRequest(AttributedCell(decorator: PlainDecorator(text)), width: 120), renderer: Renderer(fonts: fonts))
    }
  }
}
