import Foundation
import Galley
import UIKitEnvironment

extension Traits {
  /// The catalog that `UIColor(named:)` and `UIImage(named:)` read.
  public var assets: AssetCatalog? {
    get { extras[.assets]?.catalog }
    set { extras[.assets] = newValue.map(SharedAssets.init) }
  }

  /// For each name that `UIFont(name:size:)` is given and that no font here has, the font to take in its place.
  ///
  /// The keys `rounded`, `serif` and `monospaced` stand for those designs of the system font.
  public var fontSubstitutes: [String: String] {
    get { extras[.fontSubstitutes] ?? [:] }
    set { extras[.fontSubstitutes] = newValue }
  }

  /// Runs UIKit code, such as `boundingRect`, as a cell with these traits would.
  ///
  /// - Throws: The first error that a UIKit call met and could not throw, such as a `GalleyError` for a font, a colour
  ///   or an attribute that Galley cannot show; or else what `body` throws.
  public func runUIKit<Value>(renderer: Renderer = .shared, _ body: () throws -> Value) throws -> Value {
    var traits: Traits = self
    traits.metrics = .iOS
    return try Environment(traits: traits, renderer: renderer).run(body)
  }

  /// Whether the interface is mirrored.
  var isRightToLeft: Bool { resolvedDirection == .rightToLeft }
}

extension Environment {
  /// The current environment, for a question whose answer is the same in every variant, such as whether a colour set
  /// exists. A static that asks only such questions is not made again for each cell. Without a catalog no answer is
  /// sure, and so it is.
  static var forResources: Environment { unobserved.flatMap { $0.traits.assets == nil ? nil : $0 } ?? current }
}

extension Locale {
  /// The locale of the variant that is being drawn, or English. Inside a cell, `Locale.current` is the same.
  public static var ofVariant: Locale { Environment.current.traits.foundationLocale }
}

/// Holds an asset catalog, so that traits can share it and compare it by identity.
private final class SharedAssets: HashedByIdentity, Sendable {
  let catalog: AssetCatalog

  init(_ catalog: AssetCatalog) { self.catalog = catalog }
}

extension TraitKey<SharedAssets> {
  fileprivate static var assets: Self { Self("assets") }
}

extension TraitKey<[String: String]> {
  fileprivate static var fontSubstitutes: Self { Self("fontSubstitutes") }
}

extension Environment {
  /// The traits' asset catalog. If there is none, the error says that `name` was looked for.
  func assets(for name: String) throws -> AssetCatalog {
    guard let assets = traits.assets else {
      throw GalleyError(
        .unknownName, "no asset catalog is loaded to find \(name.debugDescription) in; set Traits.assets")
    }
    return assets
  }
}
