/// The operators of one page, or of one form on it, with the resources that they name. Its y runs downwards.
struct PDFContent {
  private enum Kind: CaseIterable {
    case font, object, state, shading

    var key: Code { [.font: "Font", .object: "XObject", .state: "ExtGState"][self] ?? "Shading" }
  }

  private let resources: PDFResources
  private let scene: Scene
  private(set) var code = Code()
  private var used: [Kind: Set<Int>] = [:]

  init(resources: PDFResources, scene: Scene) {
    self.resources = resources
    self.scene = scene
  }

  var isTranslucent: Bool { used[.state] != nil }

  /// The resource dictionary of all that the operators name.
  var names: Code {
    let kinds: [Code] = Kind.allCases.compactMap { kind in
      used[kind].map { "/\(kind.key)<<\($0.sorted().map { "/R\($0) \($0) 0 R" }.joined())>>" }
    }
    return "<<\(kinds.joined())>>"
  }

  /// Writes the operators for `marks`. `bounds` is the area that can show.
  mutating func add(_ marks: [Mark], in bounds: Rect) throws {
    for mark in marks {
      switch mark {
      case .fill(let path, let color):
        if !path.isEmpty { paint("\(rgb: color) rg\n\(outline: path)f\n", opacity: color.opacity) }
      case .stroke(let path, let width, let color):
        paint("\(rgb: color) RG \(width) w 1 j\n\(outline: path)S\n", opacity: color.opacity)
      case .ramp(let ramp, let frame):
        code += "q\n\(outline: Path(frame))W n\n\(try shading(of: ramp, in: frame))Q\n"
      case .glyphs(let run, let isText):
        try add(run, isText: isText)
      case .rampGlyphs(let runs, let ramp, let frame):
        // The letters are outlines, with unseen text over them.
        let letters: Code = try runs.map(outlines).joined()
        if !letters.isEmpty { code += "q\n\(letters)W n\n\(try shading(of: ramp, in: frame))Q\n" }
        try add(runs.filter { !$0.minX.isFinite }.map(Mark.unseenText), in: bounds)
      case .unseenText(let run):
        guard let words = try resources.fonts.words(of: run, hasInk: false, scene: scene) else { continue }
        code += "q 3 Tr\n\(text(of: words, in: run))Q\n"
      case .symbol(let symbol, let origin, let size):
        let form: PDFFile.Reference = try resources.form(for: .symbol(symbol)) { [self] in
          let (marks, bounds): ([Mark], Rect) = try symbol.marks(in: scene)
          return try self.form(of: marks, in: bounds, isGroup: false)
        }
        draw(form, by: Drawing.Matrix(a: size, d: size, e: origin.x, f: origin.y))
      case .image(let placed, let resolution):
        try add(placed, resolution: resolution)
      case .shadow(let shadow):
        if let (image, frame) = try resources.images.shadow(shadow, in: bounds, scale: scene.scale) {
          draw(image, in: frame)
        }
      case .group(let group):
        try add(group, in: bounds)
      }
    }
  }

  private mutating func name(_ reference: PDFFile.Reference, _ kind: Kind) -> Code {
    used[kind, default: []].insert(reference.number)
    return "/R\(reference.number)"
  }

  private mutating func state(_ entries: Code) -> Code { "\(name(resources.object("<<\(entries)>>"), .state)) gs\n" }

  private mutating func paint(_ operators: Code, opacity: Double) {
    code += opacity < 1 ? "q \(state("/ca \(opacity)/CA \(opacity)"))\(operators)Q\n" : operators
  }

  private mutating func draw(_ object: PDFFile.Reference, by matrix: Drawing.Matrix) {
    code += "q \(matrix) cm \(name(object, .object)) Do Q\n"
  }

  /// Draws an image, or a form that stands for one, in `frame`. Either fills a square of one unit with its y upwards.
  private mutating func draw(_ object: PDFFile.Reference, in frame: Rect) {
    draw(object, by: Drawing.Matrix(a: frame.width, d: -frame.height, e: frame.x, f: frame.maxY))
  }

  private mutating func add(_ run: Drawing.GlyphRun, isText: Bool) throws {
    if isText, let words = try resources.fonts.words(of: run, hasInk: true, scene: scene) {
      return paint("\(rgb: run.color) rg\n\(text(of: words, in: run))", opacity: run.color.opacity)
    }
    let letters: Code = try outlines(of: run)
    let stroke: Code = "\(rgb: run.color) RG \(2 * run.strokeWidth) w 1 j 1 J\n\(letters)S 0 J\n"
    if !letters.isEmpty {
      paint(run.strokeWidth > 0 ? stroke : "\(rgb: run.color) rg\n\(letters)f\n", opacity: run.color.opacity)
    }
    if isText { try add([.unseenText(run)], in: scene.page) }
  }

  private func outlines(of run: Drawing.GlyphRun) throws -> Code {
    try run.glyphs.flatMap { glyph -> [Code] in
      let place = Drawing.Matrix(a: run.size, d: run.size, e: glyph.position.x, f: scene.snapped(glyph.position.y))
      return try scene.renderer.artwork(of: glyph.id, in: run.face).layers.map { layer in
        try scene.spend(2_000 * Double(layer.outline.count))
        return "\(outline: layer.outline, by: place)"
      }
    }.joined()
  }

  private mutating func text(of words: [PDFFonts.Word], in run: Drawing.GlyphRun) -> Code {
    guard !words.isEmpty else { return "" }
    let shown: [Code] = words.map {
      run.orientation == .upright
        ? "\(name($0.font, .font)) \(run.size) Tf 0 1 1 0 \($0.origin.turned) Tm[\($0.glyphs)]TJ\n"
        : "\(name($0.font, .font)) \(run.size) Tf 1 0 0 -1 \($0.origin) Tm[\($0.glyphs)]TJ\n"
    }
    return "BT\n\(shown.joined())ET\n"
  }

  private mutating func shading(of ramp: Drawing.Ramp, in frame: Rect) throws -> Code {
    var code = Code()
    if ramp.stops.contains(where: { $0.color.alpha < 255 }) {
      var greys: Drawing.Ramp = ramp
      greys.stops = ramp.straightStops.map {
        (RGBA(red: $0.color.alpha, green: $0.color.alpha, blue: $0.color.alpha), $0.location)
      }
      code = try masking(Mark.Mask(marks: [.ramp(greys, frame)], isByLightness: true), in: frame)
    }
    return "\(code)\(name(resources.object(ramp.shading(in: frame, sharing: resources.object)), .shading)) sh\n"
  }

  private mutating func masking(_ mask: Mark.Mask, in bounds: Rect) throws -> Code {
    let kind: Code = mask.isByLightness ? "Luminosity" : "Alpha"
    return state("/SMask<</S/\(kind)/G \(try form(of: mask.marks, in: bounds, isGroup: true))>>")
  }

  private func form(of marks: [Mark], in bounds: Rect, isGroup: Bool) throws -> PDFFile.Reference {
    var inner = PDFContent(resources: resources, scene: scene)
    try inner.add(marks, in: bounds)
    let group: Code = isGroup ? "/Group<</S/Transparency/I true/CS/DeviceRGB>>" : ""
    return resources.stream("/Subtype/Form/BBox\(box: bounds)\(group)/Resources\(inner.names)", inner.code)
  }

  private mutating func add(_ placed: Drawing.PlacedImage, resolution: Double) throws {
    guard let svg = placed.image.svgImage else {
      // Poppler draws an image a pixel too large where nothing clips it.
      code += "q\n\(outline: Path(placed.frame))W n\n"
      draw(try resources.images.image(EmbeddedImage(placed, resolution: resolution)), in: placed.frame)
      code += "Q\n"
      return
    }
    guard let tint = placed.image.tint else {
      let form: PDFFile.Reference = try resources.form(for: .vector(placed.image.pixels.identifier)) { [resources] in
        try PDFImport.form(ofPageIn: svg.exported(as: "pdf"), into: resources.file)
      }
      return draw(form, in: placed.uncroppedFrame)
    }
    var plain: Drawing.PlacedImage = placed
    plain.image = placed.image.withoutTint
    let mask = Mark.Mask(marks: [.image(plain, resolution: resolution)], isByLightness: false)
    try add(Mark.Group(marks: [.fill(Path(placed.frame), tint)], mask: mask), in: placed.frame)
  }

  private mutating func add(_ group: Mark.Group, in bounds: Rect) throws {
    guard let inside = group.bounds(in: bounds), !inside.isEmpty else { return }
    code += "q\n"
    if let clip = group.clip { code += "\(outline: clip)W n\n" }
    if let mask = group.mask { code += try masking(mask, in: group.clip?.bounds ?? bounds) }
    if let matrix = group.matrix { code += "\(matrix) cm\n" }
    if group.opacity < 1 { code += state("/ca \(group.opacity)/CA \(group.opacity)") }
    if let name = group.blend?.name {
      code += state("/BM/\(Code(bytes: (name.prefix(1).uppercased() + name.dropFirst()).utf8))")
    }
    if group.opacity < 1 || group.blend != nil || group.mask != nil || group.isIsolated {
      code += "\(name(try form(of: group.marks, in: inside, isGroup: true), .object)) Do\n"
    } else {
      try add(group.marks, in: inside)
    }
    code += "Q\n"
  }
}
