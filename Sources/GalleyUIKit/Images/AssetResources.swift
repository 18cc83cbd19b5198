import Foundation

/// An image set, as Xcode's generated symbols name one. `GalleyAppFiles` generates the same symbols.
public struct ImageResource: Hashable, Sendable {
  fileprivate let name: String

  /// Creates the resource of a name. `bundle` plays no part.
  public init(name: String, bundle: Bundle) { self.name = name }
}

/// A colour set, as Xcode's generated symbols name one. `GalleyAppFiles` generates the same symbols.
public struct ColorResource: Hashable, Sendable {
  let name: String

  /// Creates the resource of a name. `bundle` plays no part.
  public init(name: String, bundle: Bundle) { self.name = name }
}

extension UIImage {
  public convenience init(resource: ImageResource) { self.init(imageLiteralResourceName: resource.name) }
}
