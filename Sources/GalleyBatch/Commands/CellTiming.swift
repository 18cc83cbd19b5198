/// One cell taken through every stage, in microseconds of CPU time.
package struct CellTiming {
  /// The times of layout, measuring at a new width, raster and encoding, and then their total without the measuring.
  package let stages: [Double]
  /// The times that make up `total`, by name, with each stage of the raster on its own.
  package let parts: [String: Double]
  package let fastPathShare: Double
  package let byteCount: Int

  package var total: Double { stages[4] }

  package init(_ job: CellJob, encoding: Bitmap.Encoding, renderer: Renderer) throws {
    var stopwatch = CPUStopwatch()
    let prepared: PreparedCell? = try job.cell?.prepared(traits: job.request.traits, renderer: renderer)
    let layout: CellLayout? = try prepared?.layout(width: job.request.width)
    let views: Drawing? = try layout == nil ? job.request.unscaledDrawing(renderer: renderer) : nil
    let layoutTime: Double = stopwatch.lap()
    var raster: [RasterStage: Double] = [:]
    var current: RasterStage = .text
    let drawing: Drawing = try views ?? layout?.drawing ?? job.request.unscaledDrawing(renderer: renderer)
    let bitmap: Bitmap = try renderer.rasterizer.bitmap(of: drawing, scale: job.request.scale) { next in
      guard next != current else { return }
      raster[current, default: 0] += stopwatch.lap()
      current = next
    }
    raster[current, default: 0] += stopwatch.lap()
    byteCount = try bitmap.encoded(as: encoding).count
    let encodingTime: Double = stopwatch.lap()
    // Views keep nothing from one width to the next.
    let narrower: Double = drawing.size.width * 0.85
    _ =
      try prepared?.size(width: narrower)
      ?? job.request.content.drawing(width: narrower, traits: job.request.traits, renderer: renderer).size
    let rasterTime: Double = raster.values.reduce(0, +)
    stages = [layoutTime, stopwatch.lap(), rasterTime, encodingTime, layoutTime + rasterTime + encodingTime]
    parts = raster.reduce(into: ["layout": layoutTime, "encoding": encodingTime]) { $0[$1.key.rawValue] = $1.value }
    fastPathShare =
      drawing.texts.isEmpty
      ? 1 : drawing.texts.map(\.layout.measured.fastPathShare).reduce(0, +) / Double(drawing.texts.count)
  }
}
