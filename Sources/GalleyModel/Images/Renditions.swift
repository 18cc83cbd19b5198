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

/// The files that an image set has for one locale and direction.
package struct RenditionGroup: Equatable, Sendable {
  let locale: LanguageTag?
  /// The direction of the interface that they are for, or nil for both.
  let direction: Direction?
  /// The files for each look in the order of `Look`, or for one look that stands for all. Each list starts with the
  /// smallest, and is not empty.
  private let byLook: [[Rendition]]

  package init(byLook: [[Rendition]], locale: LanguageTag? = nil, direction: Direction? = nil) {
    self.byLook = byLook.map { $0.sorted { $0.scale < $1.scale } }
    self.locale = locale
    self.direction = direction
  }

  func all(for look: Look) -> [Rendition] { byLook[min(look.rawValue, byLook.count - 1)] }
}

/// All the files of an image set. It is an object, so that an image without any stays small.
final class Renditions: Sendable {
  /// There is at least one, and the first serves where no other does.
  let groups: [RenditionGroup]

  init(groups: [RenditionGroup]) { self.groups = groups }

  /// The files for the light appearance in the first group.
  var usual: [Rendition] { groups[0].all(for: .light) }
  var largest: Rendition { usual[usual.count - 1] }

  /// The files that suit `traits` best.
  func all(for traits: Traits) -> [Rendition] {
    guard groups.count > 1 else { return groups[0].all(for: Look(traits)) }
    let locale: LanguageTag? = traits.locale.flatMap { LanguageTag($0).nearest(among: groups.compactMap(\.locale)) }
    let direction: Direction = traits.resolvedDirection == .rightToLeft ? .rightToLeft : .leftToRight
    let own: [RenditionGroup] = groups.filter { $0.locale == locale }
    return (own.first { $0.direction == direction } ?? own.first ?? groups[0]).all(for: Look(traits))
  }
}
