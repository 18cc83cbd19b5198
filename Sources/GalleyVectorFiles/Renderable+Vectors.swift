extension Renderable {
  /// Lays the content out, and returns an SVG file of it that needs no font. A nil `width` fits it without wrapping.
  ///
  /// Baselines and edges stand where they do in an image of `scale` pixels to a point.
  ///
  /// - Throws: What laying the content out throws, or a `GalleyError` for a scale that is out of range, a drawing over
  ///   the limits on size or work, or an image that cannot be decoded.
  public func svg(width: Double? = 375, scale: Double = 2, traits: Traits = Traits(), renderer: Renderer = .shared)
    throws -> String
  {
    try renderer.svg(
      renderer.drawing(for: RenderRequest(self, width: width, scale: scale, traits: traits)), scale: scale)
  }

  /// Lays the content out, and returns a PDF of one page, whose text can be searched and copied. A nil `width` fits it
  /// without wrapping.
  ///
  /// - Throws: What laying the content out throws, or a `GalleyError` for a scale that is out of range, a drawing over
  ///   the limits on size or work, or an image that cannot be decoded.
  public func pdf(width: Double? = 375, scale: Double = 2, traits: Traits = Traits(), renderer: Renderer = .shared)
    throws -> [UInt8]
  {
    try renderer.pdf(
      renderer.drawing(for: RenderRequest(self, width: width, scale: scale, traits: traits)), scale: scale)
  }
}

extension Renderer {
  /// Turns a drawing into an SVG file. It is held to the limits of an image of that scale.
  ///
  /// - Throws: A `GalleyError` for a scale that is out of range, a drawing over the limits on size or work, or an image
  ///   that cannot be decoded.
  public func svg(_ drawing: Drawing, scale: Double = 2) throws -> String {
    try Scene.checking(drawing, scale: scale, renderer: self) { scene in
      try String(
        decoding: SVGWriter.file(of: drawing, in: scene, glyphs: SVGGlyphCache.source(for: self)), as: UTF8.self)
    }
  }

  /// Turns a drawing into a PDF of one page.
  ///
  /// - Throws: A `GalleyError` for a scale that is out of range, a drawing over the limits on size or work, or an image
  ///   that cannot be decoded.
  public func pdf(_ drawing: Drawing, scale: Double = 2) throws -> [UInt8] {
    var bytes: [UInt8] = []
    let writer = PDFWriter(renderer: self) { bytes += $0 }
    try writer.addPage(drawing, scale: scale)
    try writer.finish()
    return bytes
  }
}

extension Scene {
  /// Runs `write` within the limits of an image of that scale. What it spells out takes the rest of the cell's budget.
  static func checking<Result>(_ drawing: Drawing, scale: Double, renderer: Renderer, write: (Scene) throws -> Result)
    throws -> Result
  {
    let scene = Scene(size: drawing.size, scale: scale, renderer: renderer) {
      try WorkBudget.spend(
        $0, remedy: "give a vector page fewer underlines, strokes, links, gradient letters or colour glyphs")
    }
    return try WorkBudget.continuing(from: Rasterizer.checkedWork(of: drawing, scale: scale)) { try write(scene) }
  }
}
