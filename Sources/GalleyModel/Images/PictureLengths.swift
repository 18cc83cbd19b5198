/// What markup says of a picture's size, before the font and the width of its line are known.
package struct PictureLengths: Hashable, Sendable {
  package var width, height, minWidth, minHeight, maxWidth, maxHeight: MarkupLength?
  package var cornerRadius: MarkupLength = .zero

  package init() {}

  /// Returns the size at which to show an image whose own size is `natural`, on a line that is `room` wide in a label
  /// that is `depth` tall. Without `room`, a percentage counts as not set. Each bound scales both sides, so that no
  /// picture is squashed.
  package func size(of natural: Size, em: Double, room: Double?, depth: Double? = nil) -> Size {
    func points(_ length: MarkupLength?, of whole: Double? = nil) -> Double? {
      guard let length, length.share == 0 || whole != nil else { return nil }
      return min(max(length.points(em: em, width: whole ?? 0), 0), Limits.extent.upperBound)
    }
    let aspect: Double = natural.width / natural.height
    let own: Double = points(width, of: room) ?? points(height).map { $0 * aspect } ?? natural.width
    let size = Size(width: own, height: points(height) ?? own / aspect)
    guard size.width > 0, size.height > 0 else { return size }
    let widest: Double = min(points(maxWidth, of: room) ?? .infinity, room ?? Limits.extent.upperBound)
    let tallest: Double = min(points(maxHeight) ?? .infinity, depth ?? Limits.extent.upperBound)
    let least: Double = max(1, (points(minWidth, of: room) ?? 0) / size.width, (points(minHeight) ?? 0) / size.height)
    let width: Double = min(size.width * least, widest, size.width * tallest / size.height)
    return width == size.width ? size : Size(width: width, height: min(size.height * width / size.width, tallest))
  }
}
