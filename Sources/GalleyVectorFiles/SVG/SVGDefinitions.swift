/// What an SVG file defines once. An id comes from what it names, so that files can stand together in one web page.
struct SVGDefinitions {
  private let source: SVGGlyph.Source
  private(set) var code = Code()
  private var known: Set<Code> = []
  /// The id of each glyph that has been met, by its face. The id is nil for a glyph without ink.
  private var glyphs: [Drawing.Face: [UInt16: Code?]] = [:]

  init(glyphs source: @escaping SVGGlyph.Source) { self.source = source }

  static func id(of content: Code) -> Code {
    content.fingerprint(letters: 8, of: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ")
  }

  /// Defines an element unless it is defined already, and returns its id.
  mutating func add(_ element: Code, _ attributes: Code = "", content: Code = "") -> Code {
    let rest: Code = content.isEmpty ? "\(attributes)/>" : "\(attributes)>\(content)</\(element)>"
    let id: Code = SVGDefinitions.id(of: "\(element)\(rest)")
    if known.insert(id).inserted { code += "<\(element) id=\"\(id)\"\(rest)\n" }
    return id
  }

  /// The id of each glyph's outline.
  mutating func outlines(of run: Drawing.GlyphRun) throws -> [Code?] {
    var own: [UInt16: Code?] = glyphs.removeValue(forKey: run.face) ?? [:]
    defer { glyphs[run.face] = own }
    return try run.glyphs.map { glyph in
      if let known = own[glyph.id] { return known }
      let outline: SVGGlyph = try source(glyph.id, run.face)
      if let id = outline.id, known.insert(id).inserted { code += outline.element }
      own[glyph.id] = .some(outline.id)
      return outline.id
    }
  }

  mutating func add(_ ramp: Drawing.Ramp) -> Code {
    let stops: Code = ramp.straightStops.map {
      "<stop offset=\"\($0.location)\"\(color: $0.color, as: "stop-color", "stop-opacity")/>"
    }.joined()
    let spread: Code =
      ramp.spread == .pad ? "" : " spreadMethod=\"\(ramp.spread == .repeat ? "repeat" as Code : "reflect")\""
    let common: Code = " gradientUnits=\"userSpaceOnUse\"\(spread)"
    switch ramp.shape {
    case .linear(let start, let end):
      return add(
        "linearGradient", "\(common) x1=\"\(start.x)\" y1=\"\(start.y)\" x2=\"\(end.x)\" y2=\"\(end.y)\"",
        content: stops)
    case .radial(let start, let radius, let end, let endRadius):
      let focus: Code = start == end && radius == 0 ? "" : " fx=\"\(start.x)\" fy=\"\(start.y)\" fr=\"\(radius)\""
      return add(
        "radialGradient", "\(common) cx=\"\(end.x)\" cy=\"\(end.y)\" r=\"\(endRadius)\"\(focus)", content: stops)
    case .sweep:
      return add("linearGradient", content: stops)
    }
  }

  /// A filter that gives all of something one colour, and may blur it.
  mutating func silhouette(in color: RGBA, blur: Double = 0, within area: Rect) -> Code {
    let (red, green, blue) = (Double(color.red) / 255, Double(color.green) / 255, Double(color.blue) / 255)
    let values: Code = "0 0 0 0 \(red) 0 0 0 0 \(green) 0 0 0 0 \(blue) 0 0 0 \(color.opacity) 0"
    let blurring: Code = blur > 0 ? "<feGaussianBlur stdDeviation=\"\(blur / 2)\"/>" : ""
    return add(
      "filter", " filterUnits=\"userSpaceOnUse\"\(frame: area) color-interpolation-filters=\"sRGB\"",
      content: "\(blurring)<feColorMatrix values=\"\(values)\"/>")
  }
}
