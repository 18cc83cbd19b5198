import PixelKernels

/// Blends into a bitmap's memory, inside a clip. Its loops work on addresses, which the clip keeps inside the bitmap.
@usableFromInline package struct Canvas {
  /// The first pixel of the bitmap.
  @usableFromInline let start: UnsafeMutablePointer<UInt8>
  @usableFromInline let bytesPerRow: Int
  @usableFromInline let bytesPerPixel: Int
  /// The coordinates of the first pixel.
  @usableFromInline let origin: (x: Int, y: Int)
  /// The palette that the bytes index, if the bitmap is indexed.
  @usableFromInline let palette: Unmanaged<Palette>?
  @usableFromInline let loops: Loops
  @usableFromInline package private(set) var clip: PixelRect

  /// Lends a canvas on which the bitmap's top left pixel has the coordinates `x` and `y`.
  package static func draw(
    on bitmap: inout Bitmap, x: Int = 0, y: Int = 0, palette: Palette? = nil, loops: Loops,
    _ body: (Canvas) throws -> Void
  ) rethrows {
    assert((palette != nil) == (bitmap.format == .indexed))
    let isFullColor: Bool = bitmap.format == .rgba
    let bytesPerRow: Int = bitmap.bytesPerRow
    let bounds = PixelRect(left: x, top: y, right: x + bitmap.width, bottom: y + bitmap.height)
    defer { withExtendedLifetime(palette) {} }
    try bitmap.bytes.withByteWriter { bytes in
      try body(
        Canvas(
          start: bytes.address + (isFullColor ? 0 : 1), bytesPerRow: bytesPerRow, bytesPerPixel: isFullColor ? 4 : 1,
          origin: (x, y), palette: palette.map(Unmanaged.passUnretained),
          loops: loops == .kernels && bytesPerRow < 32 ? .vectors : loops, clip: bounds))
    }
  }

  @inlinable package func clipped(to rect: PixelRect) -> Canvas {
    var canvas: Canvas = self
    canvas.clip = clip.intersection(rect)
    return canvas
  }

  @inlinable func address(x: Int, y: Int) -> UnsafeMutablePointer<UInt8> {
    start + (y &- origin.y) &* bytesPerRow + (x &- origin.x) &* bytesPerPixel
  }

  /// The bytes of `count` pixels inside the clip.
  @inlinable package func pixels(x: Int, y: Int, count: Int) -> ByteWriter {
    assert(clip.contains(x: x, y: y) && x + count <= clip.right)
    return ByteWriter(view: ByteView(address: address(x: x, y: y), count: count &* bytesPerPixel))
  }

  package func fill(_ rect: PixelRect, with color: RGBA) {
    let area: PixelRect = rect.intersection(clip)
    guard !area.isEmpty else { return }
    // Every row of an opaque box is a copy of its first.
    var blended: PixelRect = area
    if color.alpha == 255 && loops != .scalar { blended.bottom = area.top + 1 }
    if let palette = palette?.takeUnretainedValue() {
      var last: (old: UInt8, new: UInt8)?
      for y in blended.top..<blended.bottom {
        let row: ByteWriter = pixels(x: area.left, y: y, count: area.width)
        for x in 0..<area.width {
          if last?.old != row[x] { last = (row[x], palette.index(ofGround: color, on: row[x])) }
          row[x] = last?.new ?? 0
        }
      }
    } else {
      blend(mask: [UInt8](repeating: 255, count: area.width + Bitmap.slack), bytesPerRow: 0, in: blended, color: color)
    }
    for y in blended.bottom..<area.bottom {
      address(x: area.left, y: y).update(from: address(x: area.left, y: area.top), count: area.width * bytesPerPixel)
    }
  }

  /// Paints `color` through the coverage in `mask`, which must end with `Bitmap.slack`.
  package func blend(mask: [UInt8], bytesPerRow: Int, in rect: PixelRect, color: RGBA) {
    mask.withByteView { blend(mask: $0, bytesPerRow: bytesPerRow, in: rect, color: color) }
  }

  @inline(__always)
  @inlinable package func blend(mask: ByteView, bytesPerRow maskRow: Int, in rect: PixelRect, color: RGBA) {
    let area: PixelRect = rect.intersection(clip)
    guard !area.isEmpty else { return }
    precondition((rect.height &- 1) &* maskRow &+ rect.width &+ Bitmap.slack <= mask.count)
    let blend = MaskBlend(
      target: address(x: area.left, y: area.top), targetRow: bytesPerRow,
      mask: mask.address + (area.top &- rect.top) &* maskRow + (area.left &- rect.left), maskRow: maskRow,
      width: area.width, height: area.height, color: color)
    if let palette {
      palette._withUnsafeGuaranteedRef { blend.intoIndices(of: $0, by: loops) }
    } else if bytesPerPixel == 1 {
      blend.intoGrays(by: loops)
    } else {
      blend.intoColors(by: loops)
    }
  }

  /// Draws premultiplied pixels that cover `rect` over what is there. The canvas must be in full colour.
  package func composite(_ source: ByteView, in rect: PixelRect, isOpaque: Bool, opacity: UInt8 = 255) {
    let area: PixelRect = rect.intersection(clip)
    guard !area.isEmpty, bytesPerPixel == 4 else { return }
    precondition(source.count >= rect.width * rect.height * 4)
    for y in area.top..<area.bottom {
      let above: ByteView = source.dropFirst(((y - rect.top) * rect.width + area.left - rect.left) * 4)
      let row: ByteWriter = pixels(x: area.left, y: y, count: area.width)
      if isOpaque && opacity == 255 && loops != .scalar {
        row.copy(above, count: area.width * 4)
        continue
      }
      let done: Int = loops == .kernels ? galley_composite(row.address, above.address, area.width, opacity) : 0
      for x in done..<area.width {
        let pixel: Pixel = opacity == 255 ? above.pixel(at: x &* 4) : above.pixel(at: x &* 4).faded(to: opacity)
        row.write(pixel.over(row.view.pixel(at: x &* 4)), at: x &* 4)
      }
    }
  }

  /// Takes one pixel back towards what it was, leaving `coverage` of what has been drawn on it since.
  func restore(_ pixel: ByteWriter, to old: ByteView, leaving coverage: UInt8) {
    guard let palette = palette?.takeUnretainedValue() else {
      for channel in 0..<bytesPerPixel { pixel[channel] = mix(old[channel], pixel[channel], by: coverage) }
      return
    }
    pixel[0] = palette.index(of: palette.colors[Int(old[0])].mixed(with: palette.colors[Int(pixel[0])], by: coverage))
  }
}
