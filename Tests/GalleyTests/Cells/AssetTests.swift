import Foundation
import GalleyBook
import GalleyScreens
import GalleyVector
import Testing

/// Asset catalogs as Xcode writes them, and tints.
struct AssetTests {
  private let scratch: Scratch
  private let dark: String = #"{"appearance": "luminosity", "value": "dark"}"#
  private let high: String = #"{"appearance": "contrast", "value": "high"}"#

  init() throws { scratch = try Scratch() }

  private func set(_ folder: String, _ json: String) throws {
    try scratch.write("A.xcassets/\(folder)/Contents.json", json.utf8)
  }
  private func catalog() throws -> AssetCatalog { try AssetCatalog(paths: ["\(scratch.path)/A.xcassets"]) }

  private func entry(red: String, _ keys: String = #""idiom": "universal""#) -> String {
    #"{\#(keys), "color": {"color-space": "srgb", "components": {"red": "\#(red)", "green": "0", "blue": "0", "alpha": "1.000"}}}"#
  }

  private func square(_ side: Int, _ pixel: [UInt8]) -> Image {
    Image(width: side, height: side, premultiplied: Array(repeatElement(pixel, count: side * side).joined()))
  }

  private func file(_ path: String, side: Int, _ pixel: [UInt8]) throws {
    try scratch.write("A.xcassets/" + path, Bitmap(square(side, pixel)).png())
  }

  private func draw(_ text: some TextContent, scale: Double = 2, traits: Traits = Traits()) throws -> Bitmap {
    try AttributedCell(decorator: PlainDecorator(text, background: .clear, insets: .zero)).render(
      width: nil, scale: scale, traits: traits)
  }

  /// Display P3's are by CSS Color 4's matrices, and half of linear light is 188.
  @Test(arguments: [
    ("srgb", #""red": "0xFF", "green": "0x80", "blue": "0x01", "alpha": "0x80""#, 0xFF80_0180 as UInt32),
    ("srgb", #""red": "255", "green": "128", "blue": "1", "alpha": "1""#, 0xFF80_01FF),
    ("srgb", #""red": "1.000", "green": "0,502", "blue": "0.000", "alpha": "0.200""#, 0xFF80_0033),
    ("srgb", #""red": 1, "green": 0.2, "blue": 0"#, 0xFF33_00FF),
    ("extended-srgb", #""red": "1.093", "green": "-0.227", "blue": "0.200""#, 0xFF00_33FF),
    ("extended-linear-srgb", #""red": "0.500", "green": "1.000", "blue": "0.000""#, 0xBCFF_00FF),
    ("gray-gamma-22", #""white": "0.200", "alpha": "1.000""#, 0x3333_33FF),
    ("display-p3", #""red": "0.800", "green": "0.400", "blue": "0.200""#, 0xDB5E_1FFF),
    ("display-p3", #""red": "0x00", "green": "0xFF", "blue": "0x00""#, 0x00FF_00FF),
  ])
  func everySpellingOfAColourIsRead(space: String, components: String, expected: UInt32) throws {
    try set(
      "C.colorset",
      #"{"colors": [{"idiom": "universal", "color": {"color-space": "\#(space)", "components": {\#(components)}}}]}"#)
    #expect(try catalog().color(named: "C") == Color(RGBA(packed: expected)))
  }

  @Test func aColourFollowsTheAppearanceBeforeTheContrast() throws {
    let entries: [String] = [
      entry(red: "9", #""idiom": "ipad""#), entry(red: "8", #""display-gamut": "display-P3""#), entry(red: "1"),
      entry(red: "2", #""appearances": [\#(dark)]"#), entry(red: "3", #""appearances": [\#(high)]"#),
    ]
    try set("Three.colorset", #"{"colors": [\#(entries.joined(separator: ","))]}"#)
    try set(
      "Four.colorset",
      #"{"colors": [\#(entries.joined(separator: ",")), \#(entry(red: "4", #""appearances": [\#(dark), \#(high)]"#))]}"#
    )
    for (name, expected) in [("Three", [1, 2, 3, 2] as [UInt8]), ("Four", [1, 2, 3, 4])] {
      var document = CellDocument()
      document.text = ""
      document.background = try catalog().color(named: name)
      let again: CellDocument = try JSONDecoder().decode(CellDocument.self, from: JSONEncoder().encode(document))
      let reds: [UInt8?] = try Look.allCases.map {
        try again.background?.resolved(
          for: Traits(appearance: $0.isDark ? .dark : .light, increasesContrast: $0.increasesContrast)
        ).red
      }
      #expect(reds == expected)
    }
  }

  @Test func onlyAFolderThatProvidesANamespaceIsPartOfAName() throws {
    try set("Brand", #"{"properties": {"provides-namespace": true}}"#)
    try set("Brand/Plain", #"{"info": {"version": 1}}"#)
    try set("Brand/Plain/Ink.colorset", #"{"colors": [\#(entry(red: "1"))]}"#)
    try set("AccentColor.colorset", #"{"colors": [{"idiom": "universal"}]}"#)
    try set("Sky.colorset", #"{"colors": [{"color": {"platform": "ios", "reference": "systemBlueColor"}}]}"#)
    #expect(try catalog().colorNames == ["Brand/Ink", "Sky"])
    #expect(try catalog().color(named: "Sky") == .blue)
  }

  @Test func aSetNamedAsASemanticColourReplacesOnlyThatSpelling() throws {
    for name in ["blue", "Label"] { try set("\(name).colorset", #"{"colors": [\#(entry(red: "7"))]}"#) }
    let cells: [String] = ["blue", "Label", "systemBlue", "label"].map { #"{"text": "", "background": "\#($0)"}"# }
    let own = Color(hex: 0x070000)
    #expect(
      try CellDocument.all(in: cells.joined().utf8, assets: catalog()).map(\.background) == [own, own, .blue, .label])
  }

  @Test func anImageSetHasItsSizeAndTheFileForTheScaleAndAppearance() throws {
    try set(
      "dot.imageset",
      #"""
      {"images": [{"scale": "1x"}, {"scale": "3x", "filename": "3.png"}, {"scale": "2x", "filename": "2.png"},
        {"filename": "v.pdf"}, {"scale": "2x", "filename": "d.png", "appearances": [\#(dark)]}]}
      """#)
    for (name, side, red) in [("2", 20, 2 as UInt8), ("3", 30, 3), ("d", 20, 4)] {
      try file("dot.imageset/\(name).png", side: side, [red, 0, 0, 255])
    }
    let picture = Picture(try catalog().image(named: "dot"))
    for (scale, traits, red) in [
      (1, Traits.light, 2 as UInt8), (2, .light, 2), (3, .light, 3), (4, .light, 3), (3, .dark, 4),
    ] {
      let bitmap: Bitmap = try draw(picture, scale: Double(scale), traits: traits)
      #expect(bitmap.places { $0 == RGBA(red: red, green: 0, blue: 0, alpha: 255) }.count == 100 * scale * scale)
    }
    #expect(try ImageView(picture.image).render(width: nil, scale: 1, traits: .dark)[9, 9]?.red == 4)
  }

  @Test func aTemplateTakesItsRunsColourAndATintKeepsAlpha() throws {
    let image: Image = square(4, [0, 0, 51, 51])
    func colors(_ bitmap: Bitmap) -> Set<RGBA?> { Set(bitmap.places { $0.alpha > 0 }.map { bitmap[$0.x, $0.y] }) }
    let (red, green): (Color, Color) = (Color(hex: 0xFF0000), Color(hex: 0x00FF00))
    #expect(colors(try draw(Picture(image).color(red))) == [RGBA(packed: 0x0000_FF33)])
    #expect(colors(try draw(Picture(image.template()).color(red))) == [RGBA(packed: 0xFF00_0033)])
    #expect(colors(try draw(Picture(image.template()).tinted(green).color(red))) == [RGBA(packed: 0x00FF_0033)])
    for (picture, expected) in [
      (Picture(image.template()), 0xFFFF_FF33 as UInt32), (Picture(image).tinted(red), 0xFF00_0033),
    ] {
      let cell = AttributedCell(decorator: PlainDecorator("", background: .clear, leadingImage: LeadingImage(picture)))
      #expect(colors(try cell.render(traits: .dark)) == [RGBA(packed: expected)])
    }
    // An opaque image in a translucent tint hides nothing.
    let view = ImageView(Image(Bitmap(square(4, [9, 9, 9, 255]))), tint: red.opacity(0.2))
    let item: Drawing.Item? = try view.drawing(width: nil, traits: Traits(), renderer: .shared).leaves.last?.item
    guard case .image(let placed)? = item else { throw GalleyError(.invalidValue, "no image was drawn") }
    var drawing = try Drawing(size: Size(width: 4, height: 4), background: RGBA(packed: 0x0000_00FF))
    try drawing.append(.image(placed))
    #expect(colors(try Renderer.shared.render(drawing, scale: 1)) == [RGBA(packed: 0x3300_00FF)])
    #expect(colors(Bitmap(placed.image)) == [RGBA(packed: 0xFF00_0033)])
  }

  @Test func anImageSetFollowsTheDirectionAndTheLocale() throws {
    let (red, blue): ([UInt8], [UInt8]) = ([255, 0, 0, 255], [0, 0, 255, 255])
    for name in ["left", "right", "both"] {
      try scratch.write(
        "A.xcassets/\(name).imageset/a.png", Bitmap(Image(width: 2, height: 1, premultiplied: red + blue)).png())
    }
    try file("both.imageset/b.png", side: 1, blue)
    try file("both.imageset/de.png", side: 1, red)
    let (left, right): (String, String) = (
      #""language-direction": "left-to-right""#, #""language-direction": "right-to-left""#
    )
    try set("left.imageset", #"{"images": [{"filename": "a.png", \#(left)}]}"#)
    try set("right.imageset", #"{"images": [{"filename": "a.png", \#(right)}]}"#)
    try set(
      "both.imageset",
      #"{"images": [{"filename": "b.png", \#(right)}, {"filename": "a.png", \#(left)}, {"filename": "de.png", "locale": "de"}]}"#
    )
    func bytes(_ name: String, _ locale: String) throws -> [UInt8] {
      try catalog().image(named: name).resolved(for: Traits(locale: locale), tint: nil).wholeBytes
    }
    #expect(try [bytes("left", "en"), bytes("left", "ar")] == [red + blue, blue + red])
    #expect(try [bytes("right", "en"), bytes("right", "ar")] == [blue + red, red + blue])
    #expect(try [bytes("both", "fr"), bytes("both", "he"), bytes("both", "de-AT")] == [red + blue, blue, red])
  }

  @Test func anImageSetInPDFHasItsSizeInPoints() throws {
    let page = AttributedCell(decorator: PlainDecorator("", background: Color(hex: 0xFF0000)), height: 12)
    try scratch.write(
      "A.xcassets/mark.imageset/a.pdf",
      Renderer.shared.pdf(Renderer.shared.drawing(for: RenderRequest(page, width: 24))))
    try set("mark.imageset", #"{"images": [{"filename": "a.pdf", "scale": "2x"}]}"#)
    let image: Image = try catalog().image(named: "mark")
    #expect(image.size == Size(width: 24, height: 12) && image.isVector)
    #expect(image.wholeBytes.prefix(4) == [255, 0, 0, 255])
  }

  @Test func aFaultNamesItsCause() throws {
    try set("Accent.colorset", #"{"colors": [\#(entry(red: "1"))]}"#)
    try set("logo.imageset", #"{"images": [{"filename": "logo.pdf"}]}"#)
    try scratch.write("A.xcassets/logo.imageset/logo.pdf", "%PDF-1.4 and no more".utf8)
    try set("out.imageset", #"{"images": [{"filename": "../../x.png"}]}"#)
    try scratch.write("x.png", Bitmap(square(1, [0, 0, 0, 0])).png())
    for folder in ["a", "b"] { try set("\(folder)/twice.imageset", #"{"images": []}"#) }
    func errors(_ keys: String) throws -> String {
      try scratch.write("c.json", "{\(keys)}".utf8)
      return try scratch.shell("galley layout c.json --assets A.xcassets").errors
    }
    #expect(try errors(#""text": "", "color": "Accent""#).isEmpty)
    for (keys, cause) in [
      (#""runs": [{"image": "logo"}]"#, "cannot be drawn"), (#""runs": [{"image": "lgoo"}]"#, #"did you mean "logo""#),
      (#""runs": [{"image": "out"}]"#, "outside"), (#""runs": [{"image": "twice"}]"#, "both called"),
    ] {
      #expect(try errors(keys).contains(cause))
    }
    try set("Bad.colorset", #"{"colors": [\#(entry(red: "ten"))]}"#)
    #expect(try errors(#""text": """#).contains(#"Bad.colorset/Contents.json: red is "ten""#))
    try set("Bad.colorset", "{\n\"colors\": [}")
    #expect(try errors(#""text": """#).contains("Bad.colorset/Contents.json:2:"))
    #expect(failure { try AssetCatalog(paths: [scratch.path]) }?.message.contains("not an .xcassets") == true)
  }
}
