import GIFShim

/// Decodes the first frame of a GIF. What the frame leaves of the screen is clear, as in a browser.
struct GIFDecoder {
  private let gif: OpaquePointer
  private let frame: GalleyGIFFrame

  /// The size of the image, which is that of the GIF's screen. A screen that is smaller than the frame grows to hold
  /// it.
  var width: Int { Int(max(frame.screenWidth, frame.left + frame.width)) }
  var height: Int { Int(max(frame.screenHeight, frame.top + frame.height)) }

  static func open(_ file: [UInt8], name: String, _ body: (GIFDecoder) throws -> Void) throws {
    try file.withByteView { bytes in
      guard let gif = galley_gif_open(bytes.address, bytes.count) else {
        throw GalleyError(.unavailable, "\(name) is a GIF, which needs giflib; on Debian, install libgif7")
      }
      defer { galley_gif_close(gif) }
      var frame = GalleyGIFFrame()
      try check(galley_gif_read_frame(gif, &frame))
      guard frame.width > 0, frame.height > 0 else { throw DecodingFault(reason: "its first frame is empty") }
      try body(GIFDecoder(gif: gif, frame: frame))
    }
  }

  /// Writes the frame into `pixels`, which must have four bytes for each pixel of the screen, all 0.
  func decode(into pixels: inout [UInt8]) throws {
    let table: [UInt8] = Array(UnsafeBufferPointer(start: frame.colors, count: 3 * Int(frame.colorCount)))
    let colors: [Pixel] = (0..<256).map { index in
      guard index != frame.clearIndex, index < frame.colorCount else { return .zero }
      return Pixel(table[3 * index], table[3 * index + 1], table[3 * index + 2], 255)
    }
    let passes: [(first: Int, step: Int)] = frame.isInterlaced ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
    var indices = [UInt8](repeating: 0, count: Int(frame.width))
    try pixels.withByteWriter { pixels in
      for y in passes.flatMap({ stride(from: $0.first, to: Int(frame.height), by: $0.step) }) {
        try GIFDecoder.check(galley_gif_read_row(gif, &indices))
        let row: ByteWriter = pixels.dropFirst(((Int(frame.top) + y) * width + Int(frame.left)) * 4)
        for (x, index) in indices.enumerated() { row.write(colors[Int(index)], at: x &* 4) }
      }
    }
  }

  private static func check(_ fault: UnsafePointer<CChar>?) throws {
    if let fault { throw DecodingFault(reason: String(cString: fault)) }
  }
}
