import FoundationEssentials

/// Writes one drawing as SVG. With `Scene`, it uses only Galley's public interface, which `make test-package` checks.
struct SVGWriter {
  private let scene: Scene
  private var definitions: SVGDefinitions
  private var symbols: [Mark.Symbol: Code] = [:]
  private var bitmaps: [Drawing.PlacedImage: Code] = [:]
  private var vectors: [Image: Code] = [:]

  static func file(of drawing: Drawing, in scene: Scene, glyphs: @escaping SVGGlyph.Source) throws -> [UInt8] {
    var writer = SVGWriter(scene: scene, glyphs: glyphs)
    let page: Rect = writer.scene.page
    let body: Code = try writer.code(of: writer.scene.marks(of: drawing), in: page)
    let links: Code = drawing.links.compactMap { link -> Code? in
      guard let url = link.safeURL.map({ String(decoding: $0, as: UTF8.self) }) else { return nil }
      let areas: Code = link.frames.map { "<rect\(frame: $0) fill-opacity=\"0\"/>" }.joined()
      return "<a xlink:href=\"\(text: url)\" aria-label=\"\(text: link.text)\">\(areas)</a>\n"
    }.joined()
    // A file with links takes the role of a group, since the role of an image would hide them from a screen reader.
    let file: Code = """
      <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" \
      width="\(page.width)" height="\(page.height)" viewBox="0 0 \(page.width) \(page.height)" \
      role="\(links.isEmpty ? "img" as Code : "group")">
      <title>\(text: drawing.visibleText)</title>
      <defs>
      \(writer.definitions.code)</defs>
      \(body)\(links)</svg>

      """
    return file.bytes
  }

  private init(scene: Scene, glyphs: @escaping SVGGlyph.Source) {
    self.scene = scene
    definitions = SVGDefinitions(glyphs: glyphs)
  }

  /// The elements for `marks`. `bounds` is the area that can show, which masks and filters need.
  private mutating func code(of marks: [Mark], in bounds: Rect) throws -> Code {
    var code = Code()
    for mark in marks {
      switch mark {
      case .fill(let path, let color):
        code += "<path\(path: path)\(color: color, as: "fill", "fill-opacity")/>\n"
      case .stroke(let path, let width, let color):
        code += "<path\(path: path)\(SVGWriter.stroke(width: width, color: color))/>\n"
      case .ramp(let ramp, let frame):
        code += "<rect\(frame: frame) fill=\"url(#\(definitions.add(ramp)))\"/>\n"
      case .glyphs(let run, _):
        try append(run, to: &code)
      case .rampGlyphs(let runs, let ramp, let frame):
        code += try self.code(of: runs, in: ramp, frame: frame)
      case .symbol(let symbol, let origin, let size):
        code += "<use xlink:href=\"#\(try id(of: symbol))\" transform=\"translate(\(origin)) scale(\(size))\"/>\n"
      case .image(let placed, let resolution):
        code += try self.code(ofVector: placed) ?? self.code(of: placed, resolution: resolution)
      case .shadow(let shadow):
        code += try self.code(of: shadow, in: bounds)
      case .group(let group):
        code += try self.code(of: group, in: bounds)
      case .unseenText:
        break
      }
    }
    return code
  }

  private static func stroke(width: Double, color: RGBA) -> Code {
    " fill=\"none\"\(color: color, as: "stroke", "stroke-opacity") stroke-width=\"\(width)\" stroke-linejoin=\"round\""
  }

  private mutating func append(_ run: Drawing.GlyphRun, to code: inout Code) throws {
    guard let first = run.glyphs.first?.position else { return }
    let unit: Double = run.size / SVGGlyph.unitsPerEm
    let origin = Point(x: first.x, y: scene.snapped(first.y))
    let paint: Code =
      run.strokeWidth > 0
      ? SVGWriter.stroke(width: 2 * run.strokeWidth / unit, color: run.color)
      : "\(color: run.color, as: "fill", "fill-opacity")"
    code += "<g transform=\"translate(\(origin)) scale(\(unit))\"\(paint)>"
    for case (let glyph, let id?) in zip(run.glyphs, try definitions.outlines(of: run)) {
      code.appendLiteral("<use xlink:href=\"#")
      code += id
      code.appendLiteral("\" x=\"")
      code.appendInterpolation(Int(((glyph.position.x - origin.x) / unit).rounded()))
      if glyph.position.y != first.y {
        code += "\" y=\"\(Int(((scene.snapped(glyph.position.y) - origin.y) / unit).rounded()))"
      }
      code.appendLiteral("\"/>")
    }
    code.appendLiteral("</g>\n")
  }

  private mutating func code(of runs: [Drawing.GlyphRun], in ramp: Drawing.Ramp, frame: Rect) throws -> Code {
    var letters = Code()
    for run in runs {
      let unit: Double = run.size / SVGGlyph.unitsPerEm
      for case (let glyph, let id?) in zip(run.glyphs, try definitions.outlines(of: run)) {
        let origin = Point(x: glyph.position.x, y: scene.snapped(glyph.position.y))
        letters += "<use xlink:href=\"#\(id)\" transform=\"translate(\(origin)) scale(\(unit))\"/>"
      }
    }
    let clip: Code = definitions.add("clipPath", content: letters)
    return "<rect\(frame: frame) fill=\"url(#\(definitions.add(ramp)))\" clip-path=\"url(#\(clip))\"/>\n"
  }

  private mutating func id(of symbol: Mark.Symbol) throws -> Code {
    if let known = symbols[symbol] { return known }
    let (marks, bounds): ([Mark], Rect) = try symbol.marks(in: scene)
    let id: Code = definitions.add("g", content: try code(of: marks, in: bounds))
    symbols[symbol] = id
    return id
  }

  private mutating func code(of placed: Drawing.PlacedImage, resolution: Double) throws -> Code {
    let image = EmbeddedImage(placed, resolution: resolution)
    let id: Code = try bitmaps[image.placed] ?? define(image)
    bitmaps[image.placed] = id
    let frame: Rect = placed.frame
    let place = Drawing.Matrix(
      a: frame.width / image.size.width, d: frame.height / image.size.height, e: frame.x, f: frame.y)
    return "<use xlink:href=\"#\(id)\" transform=\"matrix(\(place))\"/>\n"
  }

  private mutating func define(_ image: EmbeddedImage) throws -> Code {
    let file: [UInt8] = try image.bitmap(renderer: scene.renderer).encoded(
      as: image.isPhoto ? EmbeddedImage.encoding : .png())
    let type: Code = image.isPhoto ? "jpeg" : "png"
    let sampling: Code =
      image.placed.image.sampling == .nearest
      ? " image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"" : ""
    return definitions.add(
      "image",
      "\(frame: image.placed.frame)\(sampling) xlink:href=\"data:image/\(type);base64,\(Code(bytes: Data(file).base64EncodedData()))\""
    )
  }

  /// The element that shows a vector image as shapes, or nil for an image that can be had only as pixels.
  private mutating func code(ofVector placed: Drawing.PlacedImage) throws -> Code? {
    guard let id = try vectors[placed.image] ?? placed.image.plainSVG().map({ define(vector: $0) }) else { return nil }
    vectors[placed.image] = id
    let frame: Rect = placed.uncroppedFrame
    let use: Code = "<use xlink:href=\"#\(id)\"\(frame: frame)/>\n"
    guard let tint = placed.image.tint else { return use }
    return "<g filter=\"url(#\(definitions.silhouette(in: tint, within: placed.frame)))\">\(use)</g>\n"
  }

  /// Defines an SVG file as a symbol, with a prefix on its ids, and returns the symbol's id. The file is one that Cairo
  /// wrote, so its ids are spelt in only three ways, and none of it is a user's text.
  private mutating func define(vector file: String) -> Code {
    let prefix = String(decoding: SVGDefinitions.id(of: Code(bytes: file.utf8)).bytes, as: UTF8.self)
    let root: Substring = file.dropFirst().drop { $0 != "<" }
    let viewBox: Substring = root.prefix { $0 != ">" }.split(separator: "viewBox=\"").last?.prefix { $0 != "\"" } ?? ""
    var content = String(root.drop { $0 != ">" }.dropFirst())
    content = String(content[..<(content.lastIndex(of: "<") ?? content.endIndex)])
    for start in [" id=\"", "href=\"#", "url(#"] { content.replace(start, with: start + prefix) }
    return definitions.add(
      "symbol", " viewBox=\"\(text: String(viewBox))\" preserveAspectRatio=\"none\"", content: Code(bytes: content.utf8)
    )
  }

  private mutating func code(of shadow: Drawing.CastShadow, in bounds: Rect) throws -> Code {
    let back = Point(x: -shadow.offset.x, y: -shadow.offset.y)
    let reach: Rect = bounds.outset(x: 1.5 * shadow.blur, y: 1.5 * shadow.blur)
    guard let area = Drawing.Item.shadow(shadow).inkBounds?.outset(x: 1, y: 1).intersection(reach).moved(by: back),
      !area.isEmpty
    else { return "" }
    let filter: Code = definitions.silhouette(in: shadow.color, blur: shadow.blur, within: area)
    let content: Code = try code(of: scene.showing(area).marks(of: shadow.items), in: area)
    return "<g transform=\"translate(\(shadow.offset))\" filter=\"url(#\(filter))\">\n\(content)</g>\n"
  }

  private mutating func code(of group: Mark.Group, in bounds: Rect) throws -> Code {
    guard let inside = group.bounds(in: bounds) else { return "" }
    var content: Code = try code(of: group.marks, in: inside)
    if let matrix = group.matrix { content = "<g transform=\"matrix(\(matrix))\">\n\(content)</g>\n" }
    var attributes = Code()
    if let clip = group.clip {
      attributes += " clip-path=\"url(#\(definitions.add("clipPath", content: "<path\(path: clip)/>")))\""
    }
    if let mask = group.mask {
      let area: Rect = group.clip?.bounds ?? bounds
      var shape: Code = try code(of: mask.marks, in: area)
      if !mask.isByLightness {
        shape = "<g filter=\"url(#\(definitions.silhouette(in: .white, within: area)))\">\(shape)</g>"
      }
      attributes +=
        " mask=\"url(#\(definitions.add("mask", " maskUnits=\"userSpaceOnUse\"\(frame: area)", content: shape)))\""
    }
    if group.opacity < 1 { attributes += " opacity=\"\(group.opacity)\"" }
    if group.isIsolated { attributes += " style=\"isolation:isolate\"" }
    if let blend = group.blend {
      attributes +=
        " style=\"mix-blend-mode:\(text: blend.name.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined())\""
    }
    return attributes.isEmpty ? content : "<g\(attributes)>\n\(content)</g>\n"
  }
}
