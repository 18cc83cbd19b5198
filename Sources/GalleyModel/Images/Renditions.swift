/// One file of an image set.
package struct Rendition: Equatable, Sendable {
  package var image: Image
  /// Pixels to a point.
  package var scale: Double

  package init(image: Image, scale: Double) {
    self.image = image
    self.scale = scale
  }
}

/// All the files of an image set. It is an object, so that an image without any stays small.
final class Renditions: Sendable {
  /// The files for each look in the order of `Look`, or for one look that stands for all. Each list starts with the
  /// smallest, and is not empty.
  let byLook: [[Rendition]]

  init(byLook: [[Rendition]]) { self.byLook = byLook.map { $0.sorted { $0.scale < $1.scale } } }

  /// The file with the largest scale for the first look.
  var largest: Rendition { byLook[0][byLook[0].count - 1] }

  func all(for look: Look) -> [Rendition] { byLook[min(look.rawValue, byLook.count - 1)] }
}
