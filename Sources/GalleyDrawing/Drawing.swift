/// What to draw, in points and from the back, with every colour and position settled.
///
/// A renderer turns it into pixels. Code of your own can read its `items`, as a back end does, and build one.
public struct Drawing: Sendable {
  /// The size in points.
  public let size: Size
  /// The colour behind all of the items.
  public var background: RGBA
  /// What is drawn, from the back.
  public package(set) var items: [Item] = []
  /// The text of each label or barcode of its views that reaches out of the picture, and so cannot all be read.
  public package(set) var lostText: [String] = []
  /// The text that it shows, for the audit and for saying what changed in a golden.
  package var texts: [PlacedText] = []
  /// What the audit should know that belongs to none of its texts.
  package var annotations: [any TextAnnotation] = []
  package var hitMap = HitMap()
  /// What making it has taken of its cell's `WorkBudget`.
  package var spentWork: Double = 0

  /// Creates an empty drawing, clear by default.
  ///
  /// - Throws: A `GalleyError` for a width or a height that is not from 0 to 1,000,000.
  public init(size: Size, background: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)) throws {
    try size.width.checked(in: Limits.extent, key: "width")
    try size.height.checked(in: Limits.extent, key: "height")
    self.init(checkedSize: size, background: background)
  }

  package init(checkedSize size: Size, background: RGBA) {
    self.size = size
    self.background = background
  }

  /// Creates a drawing of laid-out text, as large as its box.
  public init(_ layout: TextLayout, background: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)) {
    self.init(checkedSize: Size(width: layout.frame.maxX, height: layout.frame.maxY), background: background)
    add(layout)
  }

  /// Adds an item in front.
  ///
  /// - Throws: A `GalleyError` for a number that is out of range, a glyph that its face lacks, or items that are too
  ///   many or nest too deep.
  public mutating func append(_ item: Item) throws {
    try withDeepStack { try ItemCheck.check([item]) }
    items.append(item)
  }

  /// Adds another drawing in front, with its top left corner at `origin`, clipped to its own size and to rounded
  /// corners.
  ///
  /// Unlike its bare items, its text is still seen by the audit, and its views can still be tapped.
  ///
  /// - Throws: A `GalleyError` for an origin, a radius or a number in `other` that is out of range, or for items that
  ///   are too many or nest too deep.
  public mutating func append(_ other: Drawing, at origin: Point = .zero, cornerRadius: Double = 0) throws {
    let frame: Rect = other.bounds.moved(by: origin)
    try withDeepStack {
      try ItemCheck.check([.group(Group(other.items, offset: origin, clippedTo: frame, cornerRadius: cornerRadius))])
    }
    add(other, at: origin, clippedTo: frame, radius: cornerRadius)
    lostText += other.lostText
  }

  /// Adds laid-out text in front, with its box's top left corner at `origin`. Its ink may overhang that box.
  ///
  /// - Throws: A `GalleyError` for an origin that is out of range.
  public mutating func append(_ layout: TextLayout, at origin: Point = .zero) throws {
    try ItemCheck.check(origin, key: "origin")
    add(Drawing(layout), at: origin, clippedTo: bounds)
  }

  package var bounds: Rect { Rect(x: 0, y: 0, width: size.width, height: size.height) }

  package mutating func add(_ layout: TextLayout) {
    texts.append(PlacedText(layout: layout, regionCount: hitMap.regions.count))
    TextPainter.paint(layout, into: &items)
  }

  /// Adds another drawing of the same size, as one picture of some opacity that reaches no further than `frame`.
  package mutating func add(_ other: Drawing, within frame: Rect, opacity: Double) {
    add(other, clippedTo: frame)
    guard case .group(var group)? = items.popLast() else { return }
    group.opacity = opacity
    items.append(.group(group))
  }

  /// Adds another drawing of the same size, turned clockwise about `center`.
  package mutating func add(_ other: Drawing, rotatedBy degrees: Double, about center: Point) {
    let rotation = Rotation(of: other.items, degrees: degrees, about: center)
    items.append(.rotation(rotation))
    for var text in other.texts {
      text.pose = text.pose.rotated(by: rotation.matrix)
      text.clip = rotation.matrix.apply(to: text.clip)
      text.regionCount += hitMap.regions.count
      texts.append(text)
    }
    annotations += other.annotations
    hitMap.add(other.hitMap, rotatedBy: rotation.matrix)
  }

  /// Adds another drawing with its top left corner at `origin`. Its background fills all of `frame`.
  ///
  /// A tap on it goes to `target`, except where the other drawing has a target of its own.
  package mutating func add(
    _ other: Drawing, at origin: Point = .zero, clippedTo frame: Rect, radius: Double = 0, scrolls: Bool = false,
    target: (any Sendable)? = nil
  ) {
    if other.background.alpha > 0 {
      guard radius == 0 else {
        var square = Drawing(checkedSize: size, background: RGBA(packed: 0))
        square.add(other, at: origin, clippedTo: frame, scrolls: scrolls)
        return add(square, clippedTo: frame, radius: radius, target: target)
      }
      items.append(.box(Box(frame, color: other.background)))
    }
    var group = Group(other.items, offset: origin, clippedTo: frame, cornerRadius: radius)
    group.scrolls = scrolls
    items.append(.group(group))
    for var text in other.texts {
      text.pose = text.pose.moved(by: origin)
      text.clip = text.clip.moved(by: origin).intersection(frame)
      text.regionCount += hitMap.regions.count
      text.scrolls = text.scrolls || scrolls
      if !scrolls || !text.visibleFrame.isEmpty { texts.append(text) }
    }
    annotations += other.annotations
    hitMap.add(other.hitMap, at: origin, clippedTo: frame, target: target)
  }
}
