import Foundation
import Galley
import UIKitEnvironment

/// What a `UIImage` is made from. It becomes pixels only under a variant's traits.
struct ImageRecipe: Sendable {
  enum Source: Sendable {
    case empty
    case pixels(Image, scale: CGFloat)
    case unreadable(GalleyError)
    case named(String)
    case symbol(String)
  }

  /// The side of a symbol's square, as a multiple of its point size. Material's icons fill five sixths of their square,
  /// and a symbol is about as large as its point size.
  private static var symbolSide: CGFloat { 1.2 }
  /// Pixels to a point for a symbol. Each usual scale divides it.
  private static var symbolScale: Double { 6 }

  var source: Source
  var configuration: UIImage.Configuration?
  var mode: UIImage.RenderingMode = .automatic
  var tint: UIColor?
  /// Whether the image is mirrored in a right-to-left interface. `isFlipped` mirrors it in either direction.
  var flips: Bool = false
  var isFlipped: Bool = false
  /// The distance of the image's baseline from its bottom, if it has one.
  var baseline: CGFloat?

  /// The image's size in points. A symbol with no size of its own takes `fontSize`, or else that of the body style.
  func size(in environment: Environment, fontSize: CGFloat?) throws -> CGSize {
    switch source {
    case .empty:
      return .zero
    case .unreadable(let error):
      throw error
    case .pixels(let image, let scale):
      return CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale)
    case .named(let name):
      let size: Size = try environment.assets(for: name).image(named: name).resolved(for: environment.traits, tint: nil)
        .size
      return CGSize(width: size.width, height: size.height)
    case .symbol:
      let points: CGFloat =
        configuration?.size?.points(under: environment.traits) ?? fontSize
        ?? UIFont.TextStyle.body.size(under: environment.traits)
      let scale: CGFloat = [.small: 0.8, .large: 1.3][configuration?.symbolScale ?? .medium] ?? 1
      let side: CGFloat = (points * scale * ImageRecipe.symbolSide).rounded()
      return CGSize(width: side, height: side)
    }
  }

  /// The image as a picture of `size`. A template that was given no tint takes its run's colour.
  func picture(of size: CGSize, in environment: Environment) throws -> Picture {
    for side in [size.width, size.height] { try Double(side).checked(in: Limits.extent, key: "attachment.bounds") }
    var image: Image = try pixels(for: size, in: environment)
    if mode == .alwaysTemplate { image = image.template() }
    let keepsColors: Bool = mode == .alwaysOriginal && image.isTemplate
    if keepsColors { image = image.original() }
    var picture = Picture(image, width: size.width, height: size.height)
    let colors: [UIColor] = configuration?.colors ?? []
    if case .symbol = source, colors.contains(where: { $0 != colors[0] }) {
      throw GalleyError.unsupported("paletteColors", "a symbol has one colour here")
    }
    picture.tint = try (tint ?? colors.first)?.color(in: environment)
    return picture
  }

  private func pixels(for size: CGSize, in environment: Environment) throws -> Image {
    let isFlipped: Bool = isFlipped != (flips && environment.traits.isRightToLeft)
    let image: Image
    switch source {
    case .empty: return .clear
    case .unreadable(let error): throw error
    case .pixels(let own, _): image = own
    case .named(let name): image = try environment.assets(for: name).image(named: name)
    case .symbol(let name):
      // As a picture, a symbol can take any bounds, and be larger than its text with no effect on the line's height.
      let side: Double = min(max(size.width, size.height, 1).rounded(.up), 300)
      let icon: AttributedText = Icon(systemName: name).size(side).lineHeight(side).color(Color(hex: 0))
      environment.note(icon.annotations)
      let traits = Traits(direction: environment.traits.isRightToLeft ? .rightToLeft : .leftToRight)
      let layout: TextLayout = try environment.renderer.prepare(icon, traits: traits)
        .layout()
      image = Image(try environment.renderer.render(Drawing(layout), scale: ImageRecipe.symbolScale)).template()
    }
    guard isFlipped else { return image }
    let flipped: Image = image.resolved(for: environment.traits, tint: nil).mirrored
    return image.isTemplate ? flipped.template() : flipped
  }
}

extension Image {
  fileprivate static let clear = Image(width: 1, height: 1, premultiplied: [0, 0, 0, 0])

}
