import Foundation
import Galley
import UIKitEnvironment

/// An image of an asset catalog, of a file, or for one of the common SF Symbols.
public final class UIImage: UIKitObject, @unchecked Sendable {
  let recipe: ImageRecipe
  private let label: Locked<String?>

  private init(_ recipe: ImageRecipe, label: String? = nil) {
    self.recipe = recipe
    self.label = Locked(label)
  }

  public override convenience init() { self.init(ImageRecipe(source: .empty)) }

  public convenience init?(named name: String) { self.init(named: name, in: nil, with: nil) }

  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?) {
    self.init(named: name)
  }

  public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
    guard Environment.forResources.traits.assets?.imageNames.contains(name) != false else {
      Environment.forResources.missingImage = name
      return nil
    }
    self.init(ImageRecipe(source: .named(name)))
  }

  public convenience init(imageLiteralResourceName name: String) { self.init(ImageRecipe(source: .named(name))) }

  public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }

  public convenience init?(systemName name: String, compatibleWith traitCollection: UITraitCollection?) {
    self.init(systemName: name)
  }

  /// Creates the image of a symbol, and never returns nil. A device has symbols that Galley lacks, so an unknown name
  /// is a box that the audit reports.
  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
    self.init(ImageRecipe(source: .symbol(name), configuration: configuration))
  }

  public convenience init?(data: Data) { self.init(data: data, scale: 1) }

  /// Creates an image from a file's bytes. As on a device, it returns nil for data that is broken or is no image. An
  /// image that only Galley cannot read, for lack of a codec or by a limit, is an error where it is used.
  public convenience init?(data: Data, scale: CGFloat) {
    guard scale > 0 else { return nil }
    do {
      self.init(ImageRecipe(source: .pixels(try Image(bytes: data), scale: scale)))
    } catch let error as GalleyError where error.kind != .corruptData {
      self.init(ImageRecipe(source: .unreadable(error)))
    } catch {
      return nil
    }
  }

  public convenience init?(contentsOfFile path: String) {
    guard let data = FileManager.default.contents(atPath: path) else { return nil }
    let stem: String = URL(fileURLWithPath: path).deletingPathExtension().lastPathComponent
    self.init(data: data, scale: stem.hasSuffix("@3x") ? 3 : stem.hasSuffix("@2x") ? 2 : 1)
  }

  public var size: CGSize {
    let environment: Environment = .current
    return environment.attempt { try recipe.size(in: environment, fontSize: nil) } ?? .zero
  }

  public var scale: CGFloat {
    if case .pixels(_, let scale) = recipe.source { scale } else { UITraitCollection.phoneScale }
  }
  public var isSymbolImage: Bool { if case .symbol = recipe.source { true } else { false } }
  public var renderingMode: RenderingMode { recipe.mode }
  public var flipsForRightToLeftLayoutDirection: Bool { recipe.flips }
  public var symbolConfiguration: SymbolConfiguration? {
    isSymbolImage ? .unspecified.applying(recipe.configuration) : nil
  }

  public var accessibilityLabel: String? {
    get { label.withLock { $0 } }
    set { label.withLock { $0 = newValue } }
  }

  public func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage { changing { $0.mode = renderingMode } }
  public func withTintColor(_ color: UIColor) -> UIImage { changing { $0.tint = color } }

  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
    withTintColor(color).withRenderingMode(renderingMode)
  }

  public func withConfiguration(_ configuration: Configuration) -> UIImage {
    changing { $0.configuration = configuration }
  }

  public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration(recipe.configuration?.applying(configuration) ?? configuration)
  }

  public func imageFlippedForRightToLeftLayoutDirection() -> UIImage { changing { $0.flips = true } }

  public func withHorizontallyFlippedOrientation() -> UIImage { changing { $0.isFlipped.toggle() } }
  public func withBaselineOffset(fromBottom baselineOffset: CGFloat) -> UIImage {
    changing { $0.baseline = baselineOffset }
  }
  public func imageWithoutBaseline() -> UIImage { withBaselineOffset(fromBottom: 0) }

  private func changing(_ change: (inout ImageRecipe) -> Void) -> UIImage {
    var changed: ImageRecipe = recipe
    change(&changed)
    return UIImage(changed, label: accessibilityLabel)
  }
}

extension UIImage: _ExpressibleByImageLiteral {}

/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage
