import BlendKernel
import GalleyText

/// Draws glyphs, keeping each one's coverage at four horizontal phases of a pixel. Baselines are on whole pixels.
final class GlyphCache {
  /// A glyph whose size and stroke pass this many pixels is drawn afresh, and only where it shows.
  private static let largestCachedSize: Double = 256

  private struct Strike: Hashable {
    var scaler: Int
    var size: Double
    var stroke: Double
  }

  private struct Entry: BitwiseCopyable {
    var offset: Int
    var left, top, right, bottom: Int16
  }

  private let library: FreeTypeLibrary
  private let budget: Int
  private var scalers: [GlyphScaler] = []
  private var scalerIndices: [FontVariant: Int] = [:]
  private var strikeIndices: [Strike: Int] = [:]
  private var pictures: [Int: (image: Image, frame: Rect)?] = [:]
  private var pictureBytes: Int = 0
  /// The strike for a font's identifier and a size, which spares hashing its variant for each run.
  @exclusivity(unchecked) private var recent = IntegerTable<(font: Int, strike: Strike, index: Int)>()
  @exclusivity(unchecked) private var entries = IntegerTable<Entry>(capacity: 256)
  /// The masks of all entries, followed by `Bitmap.slack` bytes.
  @exclusivity(unchecked) private var masks = [UInt8](repeating: 0, count: Bitmap.slack)

  /// With a `budget` of 0, no glyph is drawn from the cache.
  init(budget: Int) throws {
    library = try FreeTypeLibrary()
    self.budget = budget
  }

  var byteCount: Int {
    masks.count + entries.byteCount + recent.byteCount + pictureBytes + scalers.reduce(0) { $0 + $1.byteCount } + 64
      * strikeIndices.count
  }

  /// Draws a run whose points become pixels by `transform`. `drawPicture` draws colour bitmaps.
  func draw(
    _ run: borrowing Drawing.Glyphs, on canvas: Canvas, by transform: Transform, drawPicture: (Image, PixelRect) -> Void
  ) throws {
    let (strike, index): (Strike, Int) = try strike(
      for: run.font, size: run.size * transform.scale, stroke: run.strokeWidth * transform.scale)
    var canvas: Canvas = canvas
    if run.minX.isFinite || run.maxX.isFinite {
      var part: PixelRect = canvas.clip
      if run.minX.isFinite { part.left = transform.x(run.minX).nearest }
      if run.maxX.isFinite { part.right = transform.x(run.maxX).nearest }
      canvas = canvas.clipped(to: part)
    }
    let hasColor: Bool = run.font.hasColor
    // No glyph's ink is this far from its origin, and skipping those outside keeps a tall text cheap in a short image.
    let reach: PixelRect = canvas.clip.outset(
      x: (16 * strike.size + strike.stroke).nearest + 2, y: (8 * strike.size + strike.stroke).nearest + 2)
    prefetch(run, strike: index, by: transform)
    for glyph in run.glyphs {
      let quarters: Int = (transform.x(glyph.x) * 4).nearest
      let (x, y): (Int, Int) = (quarters >> 2, transform.y(glyph.y).nearest)
      guard x >= reach.left, x < reach.right, y >= reach.top, y < reach.bottom else { continue }
      var layers: [(glyph: UInt16, color: RGBA?)] = []
      if hasColor && strike.stroke == 0 {
        if let (image, frame) = picture(of: glyph.id, scaler: strike.scaler) {
          drawPicture(image, Transform(scale: strike.size, x: Double(quarters) / 4, y: Double(y)).snapped(frame))
          continue
        }
        layers = scalers[strike.scaler].layers(of: glyph.id)
      }
      if layers.isEmpty { draw(glyph.id, strike, index, x: x, y: y, phase: quarters & 3, color: run.color, on: canvas) }
      for layer in layers {
        var color: RGBA = layer.color ?? run.color
        if layer.color != nil { color.alpha = mix(0, color.alpha, by: run.color.alpha) }
        draw(layer.glyph, strike, index, x: x, y: y, phase: quarters & 3, color: color, on: canvas)
      }
    }
  }

  @inline(__always)
  private func draw(
    _ glyph: UInt16, _ strike: Strike, _ index: Int, x: Int, y: Int, phase: Int, color: RGBA, on canvas: Canvas
  ) {
    let key: UInt64 = GlyphCache.key(glyph, strike: index, phase: phase)
    guard let entry = entries[key] ?? add(glyph, strike, phase: phase, key: key) else {
      var mask: [UInt8] = []
      let isLarge: Bool = strike.size + strike.stroke > GlyphCache.largestCachedSize
      let area: PixelRect = scalers[strike.scaler].render(
        glyph, size: strike.size, phase: phase, stroke: strike.stroke,
        window: isLarge ? canvas.clip.offset(x: -x, y: -y) : nil, into: &mask)
      mask += repeatElement(0, count: Bitmap.slack)
      return canvas.blend(mask: mask, bytesPerRow: area.width, in: area.offset(x: x, y: y), color: color)
    }
    let area = PixelRect(left: Int(entry.left), top: Int(entry.top), right: Int(entry.right), bottom: Int(entry.bottom))
    canvas.blend(mask: masks, offset: entry.offset, bytesPerRow: area.width, in: area.offset(x: x, y: y), color: color)
  }

  @inline(__always)
  private static func key(_ glyph: UInt16, strike: Int, phase: Int) -> UInt64 {
    UInt64(truncatingIfNeeded: strike &<< 18 | Int(glyph) &<< 2 | phase)
  }

  /// The masks of a large script are far more than the CPU's cache holds, so all of a run's are asked for at once.
  @inline(__always)
  private func prefetch(_ run: borrowing Drawing.Glyphs, strike: Int, by transform: Transform) {
    guard masks.count > 1 << 20 else { return }
    masks.withUnsafeBytes { masks in
      for glyph in run.glyphs {
        guard
          let entry = entries[GlyphCache.key(glyph.id, strike: strike, phase: (transform.x(glyph.x) * 4).nearest & 3)]
        else { continue }
        let count: Int = min(Int(entry.right &- entry.left) &* Int(entry.bottom &- entry.top), 1_024)
        for line in stride(from: 0, to: count, by: 64) {
          galley_prefetch(masks.baseAddress?.advanced(by: entry.offset &+ line))
        }
      }
    }
  }

  @inline(never)
  private func add(_ glyph: UInt16, _ strike: Strike, phase: Int, key: UInt64) -> Entry? {
    guard budget > 0, strike.size + strike.stroke <= GlyphCache.largestCachedSize else { return nil }
    if masks.count > budget {
      masks.removeLast(masks.count - Bitmap.slack)
      entries = IntegerTable(capacity: 256)
    }
    // Room that is never written to costs nothing, and growing by steps would copy the masks each time.
    if masks.count > 1 << 18 && masks.capacity < min(budget, 32 << 20) { masks.reserveHugePages(min(budget, 32 << 20)) }
    masks.removeLast(Bitmap.slack)
    let offset: Int = masks.count
    let area: PixelRect = scalers[strike.scaler].render(
      glyph, size: strike.size, phase: phase, stroke: strike.stroke, window: nil, into: &masks)
    masks += repeatElement(0, count: Bitmap.slack)
    // Only a broken font has a glyph of over a hundred ems.
    guard let left = Int16(exactly: area.left), let top = Int16(exactly: area.top),
      let right = Int16(exactly: area.right),
      let bottom = Int16(exactly: area.bottom)
    else { return nil }
    let entry = Entry(offset: offset, left: left, top: top, right: right, bottom: bottom)
    entries.insert(entry, for: key)
    return entry
  }

  @inline(__always)
  private func strike(for font: FontInstance, size: Double, stroke: Double) throws -> (Strike, Int) {
    let key: UInt64 =
      (size.bitPattern &+ stroke.bitPattern &* 31 &+ UInt64(truncatingIfNeeded: font.identifier)) & (.max >> 1)
    if let known = recent[key], known.font == font.identifier, known.strike.size == size, known.strike.stroke == stroke
    {
      return (known.strike, known.index)
    }
    if scalerIndices[font.variant] == nil {
      scalers.append(try GlyphScaler(font.variant, library: library, budget: budget / 4))
      scalerIndices[font.variant] = scalers.count - 1
    }
    let strike = Strike(scaler: scalerIndices[font.variant] ?? 0, size: size, stroke: stroke)
    let index: Int = strikeIndices[strike] ?? strikeIndices.count
    strikeIndices[strike] = index
    recent.insert((font.identifier, strike, index), for: key)
    return (strike, index)
  }

  private func picture(of glyph: UInt16, scaler: Int) -> (image: Image, frame: Rect)? {
    let key: Int = scaler << 16 | Int(glyph)
    if let known = pictures[key] { return known }
    let picture: (image: Image, frame: Rect)? = scalers[scaler].picture(of: glyph)
    if pictureBytes > budget / 4 { (pictures, pictureBytes) = ([:], 0) }
    pictures[key] = .some(picture)
    pictureBytes += 64 + (picture?.image.pixels.bytes.count ?? 0)
    return picture
  }
}
