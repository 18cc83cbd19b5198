/// The pixels of a photo or a drawing. Copies share them, so load an image once and use it in any number of cells.
///
/// An image is scaled with a Catmull-Rom filter, onto whole pixels. A JPEG that is shown at a half, a sixth or a
/// twelfth of its size or less is first decoded at a half, a quarter or an eighth, which can leave a faint moiré in
/// fine stripes, and its profile is applied after scaling. `Image(Bitmap(image))` is scaled from all of its pixels.
public struct Image: Hashable, Sendable {
  /// How an image is drawn at another size than its own.
  public enum Sampling: String, CaseIterable, Sendable {
    /// Neighbouring pixels are blended, as suits a photo.
    case smooth
    /// Each pixel is one of the image's own, so that a QR code or pixel art stays sharp.
    case nearest
  }

  /// Where an image that holds no pixels gets them.
  package struct Source: Sendable {
    /// The image can be decoded smaller by any power of two up to this.
    package var largestReduction: Int
    /// Whether the image is known to decode, and the source keeps what it has decoded. It is false for a file of which
    /// only the header has been read.
    package var isSound: Bool
    package var decode: @Sendable (_ reduction: Int) throws -> Image
    package var vector: (any VectorImage)?

    package init(largestReduction: Int, isSound: Bool, decode: @escaping @Sendable (Int) throws -> Image) {
      self.largestReduction = largestReduction
      self.isSound = isSound
      self.decode = decode
    }
  }

  package typealias Conversion = @Sendable (inout [UInt8]) -> Void

  package final class Pixels: Sendable {
    package let identifier: Int = uniqueIdentifier()
    /// Rows of premultiplied red, green, blue and alpha. It is empty for an image that gets its pixels from `source`.
    package let bytes: [UInt8]
    /// Whether every pixel is known to be opaque.
    package let isOpaque: Bool
    /// For an image that was decoded at a reduced size: how far it starts to the left of the whole image and above it,
    /// in pixels of the whole image.
    package let overhang: Point
    /// The conversion that a reduced image in another colour space still needs once it has been scaled.
    package let convertToSRGB: Conversion?
    package let source: Source?

    fileprivate init(
      bytes: [UInt8] = [], isOpaque: Bool = false, overhang: Point = .zero, convertToSRGB: Conversion? = nil,
      source: Source? = nil
    ) {
      self.bytes = bytes
      self.isOpaque = isOpaque
      self.overhang = overhang
      self.convertToSRGB = convertToSRGB
      self.source = source
    }
  }

  /// The width in pixels. An SVG has at least 512 on its longer side, whatever its size in points.
  public let width: Int
  /// The height in pixels.
  public let height: Int
  /// How it is drawn at another size.
  public private(set) var sampling: Sampling = .smooth
  /// Whether only its alpha counts, so that it takes the colour of its run.
  public private(set) var isTemplate: Bool = false
  /// In a drawing, what replaces its colours.
  public private(set) var tint: RGBA?
  package let pixels: Pixels
  /// In a drawing, where the text that holds it came from, for an error in decoding it.
  package var origin: TextOrigin = .unknown
  /// All the files of the image set, if the image is one. The image itself is then the largest file for the light
  /// appearance.
  private var renditions: Renditions?

  package init(
    width: Int, height: Int, premultiplied bytes: [UInt8], isOpaque: Bool = false, overhang: Point = .zero,
    convertToSRGB: Conversion? = nil
  ) {
    assert(width > 0 && height > 0 && bytes.count == width * height * 4)
    self.width = width
    self.height = height
    pixels = Pixels(bytes: bytes, isOpaque: isOpaque, overhang: overhang, convertToSRGB: convertToSRGB)
  }

  package init(width: Int, height: Int, isOpaque: Bool, source: Source) {
    self.width = width
    self.height = height
    pixels = Pixels(isOpaque: isOpaque, source: source)
  }

  /// Creates the image of an image set from its files. There must be a group, and the first is the usual one.
  package init(groups: [RenditionGroup]) {
    let renditions = Renditions(groups: groups)
    self = renditions.largest.image
    self.renditions = renditions
  }

  /// Returns this image as a template. Outside a run it takes the colour `label`, unless it is tinted.
  public func template() -> Image {
    var image: Image = self
    image.isTemplate = true
    return image
  }

  /// Returns this image in its own colours, and not as a template.
  package func original() -> Image {
    var image: Image = self
    image.isTemplate = false
    return image
  }

  package var withoutTint: Image {
    var image: Image = self
    image.tint = nil
    return image
  }

  /// Returns this image with another way of being scaled.
  public func sampling(_ sampling: Sampling) -> Image {
    var image: Image = self
    image.sampling = sampling
    return image
  }

  /// The size that it is shown at, unless it is given one.
  package var size: Size {
    let scale: Double = renditions?.largest.scale ?? 1
    let own: Size = pixels.source?.vector?.size ?? Size(width: Double(width), height: Double(height))
    return Size(width: own.width / scale, height: own.height / scale)
  }

  /// Whether it was read from a JPEG, so that a back end may store it as one.
  public var isPhoto: Bool { largestReduction > 1 }

  /// Whether the image, with its tint, is known to be opaque.
  package var isOpaque: Bool { pixels.isOpaque && tint?.alpha ?? 255 == 255 && renditions == nil }

  /// The image as it looks under `traits`, in `tint` if there is one.
  package func resolved(for traits: Traits, tint: RGBA?) -> Image {
    var image: Image = renditions.map { Image(groups: [RenditionGroup(byLook: [$0.all(for: traits)])]) } ?? self
    image.sampling = sampling
    image.tint = tint ?? self.tint
    return image
  }

  /// The image as it looks under `traits` outside a run, where a template without a tint takes the colour `label`. An
  /// error in the tint names `key`.
  package func resolved(for traits: Traits, tint: Color? = nil, key: String) throws -> Image {
    resolved(for: traits, tint: try (tint ?? (isTemplate ? .label : nil))?.resolved(for: traits, key: key))
  }

  /// The smallest file of an image set that has at least these many pixels, or else the largest.
  package func rendition(width: Int, height: Int) -> Image {
    guard
      var image = renditions?.usual.first(where: { $0.image.width >= width && $0.image.height >= height })?
        .image
    else { return self }
    image.sampling = sampling
    image.tint = tint
    image.origin = origin
    return image
  }

  /// This image's own pixels from right to left, made when they are first drawn.
  package var mirrored: Image {
    let known: Locked<Image?> = Locked(nil)
    let source = Source(largestReduction: 1, isSound: pixels.source?.isSound ?? true) { _ in
      try known.withLock { known in
        if let known { return known }
        let whole: Image = try decoded()
        var bytes: [UInt8] = whole.pixels.bytes
        for row in 0..<height {
          for column in 0..<width / 2 {
            let (left, right): (Int, Int) = (4 * (row * width + column), 4 * (row * width + width - 1 - column))
            for channel in 0..<4 { bytes.swapAt(left + channel, right + channel) }
          }
        }
        let image = Image(width: width, height: height, premultiplied: bytes, isOpaque: whole.pixels.isOpaque)
        known = image
        return image
      }
    }
    return Image(width: width, height: height, isOpaque: pixels.isOpaque, source: source)
  }

  package var largestReduction: Int { pixels.source?.largestReduction ?? 1 }

  /// About the most memory that it comes to hold.
  package var byteCount: Int {
    pixels.source?.isSound == false ? 0 : width * height * 4 + 4 * (pixels.source?.vector?.file.count ?? 0)
  }

  /// This image with its pixels, with each side divided by `reduction` and rounded up.
  package func decoded(reducedBy reduction: Int = 1) throws -> Image {
    try origin.blaming { try pixels.source?.decode(reduction) ?? self }
  }

  /// The pixels without any tint, for calls that cannot throw. An image that fails to decode gives transparent pixels.
  /// Only the commands, which decode on demand, can have such an image.
  package var wholeBytes: [UInt8] {
    (try? decoded().pixels.bytes) ?? [UInt8](repeating: 0, count: width * height * 4)
  }

  /// Whether two images have the same pixels, and are drawn in the same way.
  public static func == (a: Image, b: Image) -> Bool {
    guard
      (a.width, a.height, a.sampling, a.isTemplate, a.tint) == (b.width, b.height, b.sampling, b.isTemplate, b.tint),
      a.renditions?.groups == b.renditions?.groups
    else { return false }
    guard a.pixels !== b.pixels else { return true }
    if let vector = a.pixels.source?.vector ?? b.pixels.source?.vector {
      return [a, b].allSatisfy { $0.pixels.source?.vector?.file == vector.file }
    }
    return a.pixels.source?.isSound != false && b.pixels.source?.isSound != false && a.wholeBytes == b.wholeBytes
  }

  /// Hashes the size.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(width)
    hasher.combine(height)
  }
}

/// An image that a higher target can draw at any size.
package protocol VectorImage: Sendable {
  var file: [UInt8] { get }
  /// The image's own size, in points.
  var size: Size { get }
}
