/// What the rasteriser asks of an item, to choose the cheapest bitmap that can show it.
extension Drawing.Item {
  /// Whether it has only greys.
  var isGray: Bool {
    switch self {
    case .glyphs(let run): run.color.isGray && !run.face.font.hasColor
    case .box(let box), .hairline(let box): box.color.isGray
    case .rule(let rule): rule.color.isGray
    case .shadow(let shadow): shadow.color.isGray
    case .border(let border): border.color.isGray
    case .figure(let figure): figure.color.isGray
    case .image, .gradient, .gradientText, .group, .rotation: false
    }
  }

  /// Whether it has few enough colours that a palette may hold them.
  var isFlat: Bool {
    switch self {
    case .glyphs(let run): !run.face.font.hasColor
    case .box, .hairline, .border, .figure, .rule: true
    case .group(let group): group.opacity == 1 && group.items.allSatisfy(\.isFlat)
    case .image, .gradient, .gradientText, .shadow, .rotation: false
    }
  }

  /// Whether it is an opaque picture over all of `bounds`.
  func hides(_ bounds: PixelRect, by transform: Transform) -> Bool {
    switch self {
    case .image(let placed):
      placed.image.isOpaque && placed.cornerRadius == 0 && transform.snapped(placed.frame) == bounds
    case .gradient(let fill): fill.gradient.isOpaque && transform.rounded(fill.frame) == bounds
    default: false
    }
  }

  var stage: RasterStage {
    switch self {
    case .glyphs, .rule: .text
    case .box, .hairline, .border, .figure, .group, .rotation: .boxes
    case .image: .images
    case .gradient, .gradientText: .gradients
    case .shadow: .shadows
    }
  }
}

extension RGBA {
  var isGray: Bool { red == green && green == blue }
}
