/// An SVG file, which is drawn anew at each size.
package final class SVGImage: VectorImage {
  /// The least length, in pixels, of the longer side of the `Image` that stands for the file. That image's whole
  /// numbers of pixels give the aspect, so they must not be few.
  private static let leastSide: Double = 512
  /// The longer side at which it is exported, and so the resolution of any filter in it.
  private static let exportedSide: Double = 1_536
  private static let mostPixels: Double = 32e6

  package let file: [UInt8]
  package let size: Size
  /// What reading it takes, in the steps of a `WorkBudget`.
  let readingWork: Double
  private let background: RGBA?
  fileprivate let hasBlends: Bool
  private let name: String
  private let fonts: [SVGFont]
  private let exports: Locked<[String: [UInt8]]> = Locked([:])
  private let ownPixels: Locked<Image?> = Locked(nil)

  /// Returns the image of an SVG file. Without `isCheckedNow`, a fault that only librsvg finds may not show until the
  /// image is drawn.
  package static func image(of file: [UInt8], name: String, isCheckedNow: Bool = true) throws -> Image {
    let svg = try WorkBudget.joining { try SVGImage(file, name: name, depth: 0, isCheckedNow: isCheckedNow) }
    let longest: Double = max(svg.size.width, svg.size.height)
    let factor: Double = min((leastSide / longest).rounded(.up), 4 * leastSide / longest)
    let width: Int = max((svg.size.width * factor).nearest, 1)
    let height: Int = max((svg.size.height * factor).nearest, 1)
    var source = Image.Source(largestReduction: 1, isSound: true) { _ in
      try svg.ownPixels.withLock { known in
        let image: Image = try known ?? svg.pixels(width: Double(width), height: Double(height))
        known = image
        return image
      }
    }
    source.vector = svg
    return Image(width: width, height: height, isOpaque: false, source: source)
  }

  /// Adapts a file for librsvg, and finds its size. `depth` counts the SVG files around it.
  init(_ given: [UInt8], name: String, depth: Int, isCheckedNow: Bool) throws {
    let adapter = try SVGAdapter(given, name: name, depth: depth)
    self.name = name
    file = adapter.file
    background = adapter.background
    hasBlends = adapter.hasBlends
    fonts = adapter.text.map(SVGFont.all) ?? []
    readingWork = adapter.work + VectorConverter.work(for: file, fonts: fonts)
    if !isCheckedNow, let plain = adapter.plainSize {
      size = plain
      return
    }
    // librsvg settles the size, from units, a view box or the ink.
    let plain: [UInt8] = try VectorConverter.librsvg.convert(
      file, name: name, fonts: fonts, arguments: ["--format=svg"])
    let sides: [Double] = SVGImage.viewBox(of: plain)
    guard sides.count == 4, sides[2...].allSatisfy((0.001...Limits.extent.upperBound).contains) else {
      throw GalleyError(.corruptData, "\(name) has no size from 0.001 to 1,000,000; give it a width and a height")
    }
    size = Size(width: sides[2], height: sides[3])
  }

  /// What drawing it at one size takes: a run of the converter, and a PNG that comes back.
  package func work(toDraw pixelCount: Double) -> Double {
    VectorConverter.work(for: file, fonts: fonts) + 60 * min(pixelCount, SVGImage.mostPixels)
  }

  private static func viewBox(of svg: [UInt8]) -> [Double] {
    let rest: Substring? = String(decoding: svg.prefix(600), as: UTF8.self).split(separator: "viewBox=\"").dropFirst()
      .first
    return rest?.prefix { $0 != "\"" }.split(separator: " ").compactMap { Double($0) } ?? []
  }

  /// Draws the whole image, stretched to a size in pixels. Past Cairo's limits the result is smaller than was asked.
  package func pixels(width: Double, height: Double) throws -> Image {
    try Image.decoding(png(width: width, height: height), name: name, reducedBy: 1)
  }

  func png(width: Double, height: Double) throws -> [UInt8] {
    let factor: Double = min(1, 32_000 / max(width, height), (SVGImage.mostPixels / (width * height)).squareRoot())
    return try convert(to: "png", width: width * factor, height: height * factor)
  }

  /// Returns the image as Cairo writes it in "svg" or "pdf": only shapes, gradients and embedded images.
  package func exported(as format: String) throws -> [UInt8] {
    try exports.withLock { exports in
      if let known = exports[format] { return known }
      let factor: Double = SVGImage.exportedSide / max(size.width, size.height)
      let bytes: [UInt8] = try convert(to: format, width: size.width * factor, height: size.height * factor)
      exports[format] = bytes
      return bytes
    }
  }

  private func convert(to format: String, width: Double, height: Double) throws -> [UInt8] {
    let arguments: [String] = [
      "--format=\(format)", "--width=\(max(width.nearest, 1))", "--height=\(max(height.nearest, 1))",
    ]
    return try VectorConverter.librsvg.convert(
      file, name: name, fonts: fonts,
      arguments: arguments
        + (background.map { ["--background-color=rgba(\($0.red),\($0.green),\($0.blue),\(Double($0.alpha) / 255))"] }
          ?? []))
  }
}

extension Image {
  package var svgImage: SVGImage? { pixels.source?.vector as? SVGImage }

  /// What reading it from a file of `byteCount` bytes takes, beyond what is in step with that size. A few bytes can
  /// stand for many megapixels.
  package func readingWork(byteCount: Int) -> Double {
    svgImage?.readingWork ?? max(12 * Double(width * height) - 300 * Double(byteCount), 0)
  }

  /// Whether it was read from an SVG file.
  public var isVector: Bool { pixels.source?.vector != nil }

  /// For a vector image, an SVG file of it with only shapes, gradients and embedded images, and without any tint.
  /// It is nil for one with a blend mode, which can be had only as pixels.
  ///
  /// - Throws: A `GalleyError` if `rsvg-convert` is missing, fails, or goes over its limits of time or memory.
  public func plainSVG() throws -> String? {
    try svgImage.flatMap { $0.hasBlends ? nil : String(decoding: try $0.exported(as: "svg"), as: UTF8.self) }
  }
}
