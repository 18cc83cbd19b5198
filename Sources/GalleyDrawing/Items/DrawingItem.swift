extension Drawing {
  /// One thing to draw. A later release may add kinds, so a switch over them needs an `@unknown default`.
  ///
  /// In vertical text, a run's `orientation` may be `.sideways`, and a rule `isVertical`. Such an item has a
  /// `turnedBack`: draw that under a quarter turn clockwise about the origin.
  ///
  /// Translucent glyphs and rules of one colour, in one list of items, do not darken each other where they overlap, as
  /// joined letters often do. They do if an item of another kind is drawn there between them.
  #if hasAttribute(nonexhaustive)
    @nonexhaustive
  #endif
  public enum Item: Sendable {
    /// Glyphs of one face, size and colour.
    case glyphs(GlyphRun)
    /// A filled rectangle.
    case box(Box)
    /// The one row of pixels above the bottom edge of the box, at any scale.
    case hairline(Box)
    /// An underline or a strikethrough.
    case rule(Rule)
    /// An image, scaled to a frame.
    indirect case image(PlacedImage)
    /// A rectangle that a gradient fills.
    indirect case gradient(GradientFill)
    /// The blurred silhouette of some items. It does not draw the items themselves.
    indirect case shadow(CastShadow)
    /// Items that are moved and clipped.
    indirect case group(Group)
    /// A line just inside a rounded rectangle.
    indirect case border(Border)
    /// Letters that a gradient fills.
    indirect case gradientText(GradientText)
    /// A barcode, or a border that is dashed, dotted or not alike on all of its edges.
    indirect case figure(Figure)
    /// Items that are turned about a point.
    indirect case rotation(Rotation)
  }

  /// A filled rectangle.
  public struct Box: Hashable, Sendable {
    /// Where it is. Each edge goes to its nearest pixel.
    public var frame: Rect
    /// The radius of its corners.
    public var cornerRadius: Double
    /// Its colour.
    public var color: RGBA
    /// Whether a translucent box is no darker where it overlaps another such box of its colour.
    public var mergesOverlaps: Bool = false

    /// Creates a box.
    public init(_ frame: Rect, cornerRadius: Double = 0, color: RGBA) {
      self.frame = frame
      self.cornerRadius = cornerRadius
      self.color = color
    }
  }

  /// An underline or a strikethrough.
  public struct Rule: Sendable {
    /// The box of a single line, which is drawn at least one pixel thick. Other styles are built around it.
    public var frame: Rect
    /// Its style.
    public var style: LineStyle
    /// Its colour.
    public var color: RGBA
    /// Whether a thicker line grows downwards alone, as an underline's does.
    public var isBelowText: Bool
    /// The items whose ink it leaves a gap for.
    public var avoided: [Item]
    /// Whether the rule is vertical. It then leaves no gaps, and `isBelowText` makes it grow to the left.
    public var isVertical: Bool = false

    /// The horizontal rule that becomes this vertical one when it is turned a quarter clockwise about the origin.
    public var turnedBack: Rule { Rule(frame.turnedBack, style: style, color: color, isBelowText: isBelowText) }

    /// Creates a rule.
    public init(
      _ frame: Rect, style: LineStyle = .single, color: RGBA, isBelowText: Bool = true, avoiding avoided: [Item] = []
    ) {
      self.frame = frame
      self.style = style
      self.color = color
      self.isBelowText = isBelowText
      self.avoided = avoided
    }
  }

  /// An image, scaled to a frame.
  public struct PlacedImage: Hashable, Sendable {
    /// Where an image stands: behind a cell, inside its text, or on its own. The audit judges each differently.
    package enum Role: Sendable {
      case backdrop, inText, alone
    }

    /// The pixels.
    public var image: Image
    /// Where it is.
    public var frame: Rect
    /// The radius of its corners.
    public var cornerRadius: Double
    /// Whether it keeps its aspect and is cropped evenly, and is not stretched.
    public var fillsByCropping: Bool
    /// What a screen reader calls it, where it is no part of a text. It is empty for decoration.
    public var accessibilityName: String?
    package private(set) var role: Role = .alone

    /// Creates a placed image.
    public init(_ image: Image, in frame: Rect, cornerRadius: Double = 0, fillsByCropping: Bool = false) {
      self.image = image
      self.frame = frame
      self.cornerRadius = cornerRadius
      self.fillsByCropping = fillsByCropping
    }

    package func playing(_ role: Role, named name: String? = nil) -> PlacedImage {
      var placed: PlacedImage = self
      placed.accessibilityName = name
      placed.role = role
      return placed
    }

    /// The part of the image that is shown, in its pixels.
    public var crop: Rect {
      image.crop(filling: fillsByCropping && !frame.isEmpty ? Size(width: frame.width, height: frame.height) : nil)
    }
  }

  /// A rectangle that a gradient fills. Its colours blend premultiplied.
  public struct GradientFill: Sendable {
    /// Where it is.
    public var frame: Rect
    package let gradient: ResolvedGradient

    /// Creates a fill with the colours that `gradient` has under `traits`.
    ///
    /// - Throws: A `GalleyError` for fewer than two colours, a colour that does not resolve, locations that do not rise
    ///   from 0 to 1 with one for each colour, or a start and an end that are equal or out of range.
    public init(_ gradient: Gradient, in frame: Rect, traits: Traits = Traits()) throws {
      self.init(try gradient.resolved(for: traits), in: frame)
    }

    package init(_ gradient: ResolvedGradient, in frame: Rect) {
      self.gradient = gradient
      self.frame = frame
    }

    /// Each colour with where it stands, rising from 0 to 1.
    public var stops: [(color: RGBA, location: Double)] { zip(gradient.colors, gradient.locations).map { ($0, $1) } }
    /// The shape of the bands.
    public var kind: Gradient.Kind { gradient.kind }
    /// Whether a fine pattern hides the steps between close colours.
    public var isDithered: Bool { gradient.isDithered }
    /// Where the first colour is, in points.
    public var start: Point { point(gradient.start) }
    /// Where the last colour is, in points.
    public var end: Point { point(gradient.end) }

    private func point(_ share: Point) -> Point {
      Point(x: frame.x + share.x * frame.width, y: frame.y + share.y * frame.height)
    }
  }

  /// The blurred silhouette of some items.
  public struct CastShadow: Sendable {
    /// What casts it.
    public var items: [Item]
    /// How far it is moved.
    public var offset: Point
    /// The blur radius. As in CSS, it is twice the Gaussian's standard deviation.
    public var blur: Double
    /// Its colour.
    public var color: RGBA

    /// Creates a shadow.
    public init(of items: [Item], offset: Point = .zero, blur: Double = 0, color: RGBA) {
      self.items = items
      self.offset = offset
      self.blur = blur
      self.color = color
    }
  }

  /// Items that are moved, and then clipped to a rounded frame.
  public struct Group: Sendable {
    /// The items of the group, from the back to the front.
    public var items: [Item]
    /// How far the items are moved. This is rounded to the nearest pixel when they are drawn.
    public var offset: Point
    /// The rectangle that the items are clipped to. `offset` moves the items, and not this frame.
    public var frame: Rect
    /// The radius of the frame's corners.
    public var cornerRadius: Double
    /// The opacity, from 0 to 1, of all of its items as one picture.
    public var opacity: Double = 1
    /// Whether what is cut off above and below can be scrolled to, and so is no fault.
    package var scrolls: Bool = false

    /// Creates a group.
    public init(_ items: [Item], offset: Point = .zero, clippedTo frame: Rect, cornerRadius: Double = 0) {
      self.items = items
      self.offset = offset
      self.frame = frame
      self.cornerRadius = cornerRadius
    }
  }
}
