extension Bitmap {
  /// What the encoder of a PNG or a WebP spends its time on. Neither changes the pixels of a lossless file.
  public enum Compression: Sendable {
    /// The least time, for images that are served or thrown away.
    case fast
    /// The least bytes, for images that are kept, as goldens are. It takes many times as long.
    case small
  }

  /// A format of image files, with its settings.
  public struct Encoding: Hashable, Sendable {
    fileprivate enum Kind: Hashable {
      case png(Compression)
      case jpeg(quality: Int)
      case webp(quality: Int?, Compression)
    }

    fileprivate let kind: Kind

    /// PNG, which is lossless.
    public static func png(compression: Compression = .fast) -> Encoding { Encoding(kind: .png(compression)) }

    /// JPEG, at a quality from 1 to 100. Transparency is put on white.
    public static func jpeg(quality: Int = 85) -> Encoding { Encoding(kind: .jpeg(quality: quality)) }

    /// WebP, at a quality from 1 to 100, or lossless for nil.
    public static func webp(quality: Int? = nil, compression: Compression = .fast) -> Encoding {
      Encoding(kind: .webp(quality: quality, compression))
    }

    /// `png`, `jpg` or `webp`.
    package var fileExtension: String {
      switch kind {
      case .png: "png"
      case .jpeg: "jpg"
      case .webp: "webp"
      }
    }
  }

  /// The bytes of a file in the format of `encoding`.
  ///
  /// - Throws: A `GalleyError` for a quality outside 1 to 100, a size that the format cannot hold, a WebP that is over
  ///   the limit of work, or a codec that the machine lacks.
  public func encoded(as encoding: Encoding) throws -> [UInt8] {
    func check(_ format: String, side: Int, quality: Int?) throws {
      if let quality { try Double(quality).checked(in: 1...100, key: "quality") }
      guard max(width, height) > side else { return }
      throw GalleyError(
        .limitExceeded, key: width > height ? "width" : "height",
        "an image of \(width) by \(height) pixels is over \(format)'s limit of \(side) a side; lower its scale, or use PNG"
      )
    }
    switch encoding.kind {
    case .png(let compression):
      return png(compression: compression)
    case .jpeg(let quality):
      try check("JPEG", side: JPEGEncoder.longestSide, quality: quality)
      return try JPEGEncoder.file(of: self, quality: quality)
    case .webp(let quality, let compression):
      try check("WebP", side: WebPEncoder.longestSide, quality: quality)
      return try WebPEncoder.file(of: self, quality: quality, compression: compression)
    }
  }

  /// Writes a file, whole or not at all.
  ///
  /// - Throws: A `GalleyError` for a file that cannot be written, or for whatever `encoded(as:)` refuses.
  public func write(to path: String, as encoding: Encoding) throws { try Files.write(encoded(as: encoding), to: path) }

  /// The resolution that a file states. A point is 1/72 inch.
  var dotsPerInch: Double { 72 * scale }
}

extension [UInt8] {
  package mutating func append(_ value: Int, size: Int, isBigEndian: Bool = true) {
    for index in 0..<size { append(UInt8(truncatingIfNeeded: value >> (8 * (isBigEndian ? size - 1 - index : index)))) }
  }
}
