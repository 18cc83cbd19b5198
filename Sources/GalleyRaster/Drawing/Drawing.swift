import GalleyText

/// What to draw, in points and in order, with every colour and position settled. A renderer turns it into pixels.
public struct Drawing: Sendable {
  package enum Item: Sendable {
    case glyphs(Glyphs)
    case box(Rect, radius: Double, color: RGBA)
    /// A translucent box that is no darker where it overlaps another of its colour.
    case highlight(Rect, radius: Double, color: RGBA)
    case rule(Rule)
    indirect case image(Rect, radius: Double, Image, fillsByCropping: Bool)
    indirect case gradient(Rect, ResolvedGradient)
    /// The blurred silhouette of some items.
    indirect case shadow(Effects.Shade, of: [Item])
    /// The one row of pixels above the frame's bottom edge, at any scale.
    case hairline(Rect, color: RGBA)
    indirect case group(Group)
  }

  /// Items that are moved by `offset` and clipped to a rounded frame, which is not moved.
  package struct Group: Sendable {
    package var frame: Rect
    package var radius: Double
    package var offset: Point
    /// Whether what is cut off above and below can be scrolled to, and so is no fault.
    package var scrolls: Bool
    package var items: [Item]
  }

  /// Glyphs of one font, size and colour.
  package struct Glyphs: Sendable {
    package var font: FontInstance
    package var size: Double
    package var glyphs: PlacedGlyphs
    package var color: RGBA
    /// If above 0, the glyphs' outlines are drawn, this far to each side.
    package var strokeWidth: Double = 0
    /// Whether a stroke of another colour would show through the letters, and must be kept out of them.
    var isHollow: Bool = false
    /// The part of a ligature that has this colour.
    package var minX: Double = -.infinity
    package var maxX: Double = .infinity
  }

  /// An underline or a strikethrough.
  package struct Rule: Sendable {
    /// The box of a single line. Other styles are built around it.
    package var frame: Rect
    package var paint: Effects.Rule
    /// Whether a thicker line grows downwards alone, as an underline's does.
    package var isBelowText: Bool
    /// The glyphs whose ink it leaves a gap for.
    package var avoided: [Item]
  }

  /// The size in points.
  public let size: Size
  package var background: RGBA
  package var items: [Item]
  /// The text that it shows, for the audit and for saying what changed in a golden.
  package var texts: [PlacedText] = []
  /// The views and rows that can be hit, from the back.
  package var regions: [Region] = []

  package init(size: Size, background: RGBA, items: [Item] = []) {
    self.size = size
    self.background = background
    self.items = items
  }

  /// Creates a drawing of laid-out text, as large as its box.
  public init(_ layout: TextLayout, background: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)) {
    self.init(size: Size(width: layout.frame.maxX, height: layout.frame.maxY), background: background)
    add(layout)
  }

  /// Whether every pixel will be an opaque grey, so that one byte for each is enough.
  var isGray: Bool {
    background.alpha == 255 && background.isGray
      && items.allSatisfy { item in
        switch item {
        case .glyphs(let glyphs): glyphs.color.isGray && !glyphs.font.hasColor
        case .box(_, _, let color), .highlight(_, _, let color), .hairline(_, let color): color.isGray
        case .rule(let rule): rule.paint.color.isGray
        case .shadow(let shade, _): shade.color.isGray
        case .image, .gradient, .group: false
        }
      }
  }
}

extension Drawing.Item {
  /// A box that holds all of the item's ink, or nil if it has none.
  package var inkBounds: Rect? {
    switch self {
    case .glyphs(let run):
      // Synthetic bold and slant reach a little beyond the font's own boxes.
      let bold: Double = run.font.variant.isEmboldened ? GlyphScaler.emboldening / 2 : 0
      let slant: Double = run.font.variant.isSlanted ? GlyphScaler.slant : 0
      return run.glyphs.rows.compactMap { glyph -> Rect? in
        let ink: Rect = run.font.inkBounds(of: glyph.id)
        guard ink.width > 0, ink.height > 0 else { return nil }
        return Rect(
          x: glyph.x + (ink.x - slant * ink.maxY) * run.size, y: glyph.y + ink.y * run.size,
          width: (ink.width + slant * ink.height) * run.size, height: ink.height * run.size
        ).outset(x: run.strokeWidth + bold * run.size, y: run.strokeWidth + bold * run.size)
      }.union
    case .box(let frame, _, _), .highlight(let frame, _, _), .image(let frame, _, _, _), .gradient(let frame, _),
      .hairline(let frame, _):
      return frame
    case .group(let group):
      return group.frame
    case .rule(let rule):
      let height: Double = rule.frame.height * rule.paint.style.thicknesses
      return Rect(
        x: rule.frame.x, y: rule.frame.y - (rule.isBelowText ? 0 : (height - rule.frame.height) / 2),
        width: rule.frame.width, height: height)
    case .shadow(let shade, let items):
      return items.compactMap(\.inkBounds).union.map {
        Rect(x: $0.x + shade.x, y: $0.y + shade.y, width: $0.width, height: $0.height).outset(
          x: shade.blur, y: shade.blur)
      }
    }
  }

  /// Whether it has smooth changes of tone, which PNG's filters help to compress.
  var isSmooth: Bool {
    switch self {
    case .gradient: true
    case .image(let frame, _, _, _): frame.width * frame.height > 10_000
    case .group(let group): group.items.contains(where: \.isSmooth)
    default: false
    }
  }
}

extension [Rect] {
  package var union: Rect? { first.map { first in reduce(first) { $0.union($1) } } }
}

extension RGBA {
  var isGray: Bool { red == green && green == blue }
}
