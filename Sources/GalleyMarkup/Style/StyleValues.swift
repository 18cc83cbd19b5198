/// The value of every property for one element.
struct StyleValues: Sendable {
  var text = InheritedValues()
  var box = OwnValues()

  /// `given` as a length of this element, whose size of font must have been set.
  func length(_ given: CSSLength) -> MarkupLength {
    let ems: Double = given.ems * text.size.factor
    let own: MarkupLength = text.size.points.map { MarkupLength(points: ems * $0) } ?? MarkupLength(ems: ems)
    return own + MarkupLength(points: given.points, ems: given.rootEms, share: given.share)
  }
}

/// The properties that an element takes from its parent. Nil leaves a property to the label.
struct InheritedValues: Sendable {
  struct FontSize: Sendable {
    /// The size that `factor` multiplies, or nil for the label's own.
    var points: Double?
    var factor: Double = 1

    var usualPoints: Double { (points ?? MarkupLength.usualEm) * factor }
  }

  enum LineHeight: Sendable {
    case percent(Double)
    case points(Double)
  }

  /// What becomes of spaces and newlines, by CSS's `white-space-collapse`.
  enum Spaces: Sendable {
    case collapse, preserve, preserveBreaks, preserveSpaces
  }

  struct Alignment: Sendable {
    var text: TextAlignment?
    /// Whether it also aligns the tables inside, as `<center>` and the attribute `align` do.
    var movesBlocks: Bool = false
  }

  var size = FontSize()
  var color: MarkupColor?
  var weight: FontWeight?
  var isItalic: Bool?
  var families: [String] = []
  var capsFeatures: [String: Int] = [:]
  var numberFeatures: [String: Int] = [:]
  var ownFeatures: [String: Int] = [:]
  var variations: [String: Double] = [:]
  var tracking: MarkupLength = .zero
  var shadow: Shadow?
  var transform = TextTransform()
  var isVisible: Bool = true
  var spaces: Spaces = .collapse
  var wraps: Bool = true
  var breaksAnywhere: Bool = false
  var lineHeight: LineHeight?
  var alignment = Alignment()
  var firstLineIndent: MarkupLength = .zero
  var direction: ParagraphDirection?
  var counter: CounterStyle = .disc
  var hasMarkerInside: Bool = false
  var collapsesBorders: Bool = false
  var borderSpacing: [MarkupLength] = []
  var hasCaptionBelow: Bool = false
  var rubySide: LineSide?
  var emphasis: EmphasisMark?
  var emphasisSide: LineSide?
  var orientation: TextOrientation?
  var isCombined: Bool = false
  var variables: [String: [CSSValue]] = [:]
}

/// The properties that each element has for itself. Nil means that nothing has set one.
struct OwnValues: Sendable {
  enum Display: Sendable {
    case hidden, inline, inlineBlock, block, listItem, flex, inlineFlex, grid
    case table, headerGroup, rowGroup, footerGroup, row, cell, caption, column

    var isInline: Bool { self == .inline || self == .inlineBlock || self == .inlineFlex }
  }

  /// A length that may be `auto`, or sized by its content.
  enum Extent: Hashable, Sendable {
    case auto, content
    case length(MarkupLength)

    var length: MarkupLength? { if case .length(let length) = self { length } else { nil } }
  }

  enum VerticalAlignment: Sendable {
    case cell(TableCellStyle.Alignment)
    case raised(MarkupLength)
    /// A superscript or a subscript, in ems of the text around it.
    case script(Double)
  }

  enum Position: Sendable {
    case inFlow, moved, outOfFlow
  }

  enum Bidi: Sendable {
    case normal, isolate, override, plainText
  }

  /// A part of the text that `content` makes.
  enum Content: Sendable {
    case text(String)
    case attribute(String)
    case quote(opens: Bool)
    case counter(String, separator: String?, CounterStyle)
  }

  struct CounterChange: Sendable {
    var name: String
    var number: Int?
  }

  enum BackgroundImage: Sendable {
    /// A picture, which is never fetched.
    case picture
    /// A gradient, by the one of its colours that stands for all of it.
    case gradient(MarkupColor)

    var color: MarkupColor? { if case .gradient(let color) = self { color } else { nil } }
  }

  var display: Display = .inline
  var stacksChildren: Bool = false
  var floats: Bool = false
  var position: Position = .inFlow
  var offsets = BoxSides<Extent?>(all: nil)
  var margin = BoxSides<Extent?>(all: nil)
  var padding = BoxSides<MarkupLength?>(all: nil)
  var borderWidths = BoxSides(all: MarkupLength(points: 3))
  var borderStyles = BoxSides<LineStyle?>(all: nil)
  var borderColors = BoxSides(all: MarkupColor())
  var cornerRadius: MarkupLength = .zero
  var backgroundColor: MarkupColor?
  var backgroundImage: BackgroundImage?
  var fillsLettersWithBackground: Bool = false
  var width, height, minWidth, minHeight, maxWidth, maxHeight: Extent?
  var clipsHorizontally: Bool = false
  var clipsVertically: Bool = false
  var endsWithEllipsis: Bool = false
  var mostLines: Int?
  var opacity: Double = 1
  /// Whether it is animated. One that starts without opacity is then about to fade in.
  var isAnimated: Bool = false
  var isClippedAway: Bool = false
  var hasEmptyClipPath: Bool = false
  var isScaledAway: Bool = false
  var hasNoScale: Bool = false
  var hidesContent: Bool = false
  var verticalAlignment: VerticalAlignment?
  var decorationLines: Set<String> = []
  var decorationStyle: LineStyle = .single
  var decorationColor = MarkupColor()
  var bidi: Bidi = .normal
  var content: [Content]?
  var counterResets: [CounterChange] = []
  var counterIncrements: [CounterChange] = []
  var counterSets: [CounterChange] = []
  /// Whether it holds the marker of a paragraph that Word means as an item of a list.
  var isWordMarker: Bool = false

  var background: MarkupColor? {
    [backgroundImage?.color, backgroundColor].lazy.compactMap { $0 }.first { $0.alpha > 0 }
  }

  var borders: BoxSides<BoxBorder> {
    func border(_ width: MarkupLength, _ style: LineStyle?, _ color: MarkupColor) -> BoxBorder {
      var border = BoxBorder()
      if let style, style != .off { (border.width, border.style, border.color) = (width, style, color) }
      return border
    }
    return BoxSides(
      top: border(borderWidths.top, borderStyles.top, borderColors.top),
      right: border(borderWidths.right, borderStyles.right, borderColors.right),
      bottom: border(borderWidths.bottom, borderStyles.bottom, borderColors.bottom),
      left: border(borderWidths.left, borderStyles.left, borderColors.left))
  }

  var box: BoxStyle {
    var box = BoxStyle()
    (box.margin.left, box.margin.right) = (margin.left?.length ?? .zero, margin.right?.length ?? .zero)
    box.padding = padding.map { $0 ?? .zero }
    (box.borders, box.background) = (borders, fillsLettersWithBackground ? nil : background)
    if box.isPainted { box.cornerRadius = cornerRadius }
    return box
  }

  /// Whether nothing of the element shows, by any of the ways in which pages and mail hide text.
  var isHidden: Bool {
    func isSliver(_ extent: Extent?) -> Bool { extent?.length.map { $0.share == 0 && $0.usualPoints <= 1 } ?? false }
    func isFarOff(_ extent: Extent?) -> Bool { extent?.length?.usualPoints ?? 0 <= OwnValues.farOff }
    // Padding at the bottom gives a box of no height its room back, as pages do around a video. A height on a part of a
    // table hides nothing, since that grows with its content.
    let hasSize: Bool = display == .block || display == .inlineBlock || display == .flex || position == .outOfFlow
    let isFlat: Bool = (isSliver(height) || isSliver(maxHeight)) && clipsVertically && padding.bottom ?? .zero == .zero
    let isThin: Bool = (isSliver(width) || isSliver(maxWidth)) && clipsHorizontally
    return display == .hidden || (opacity == 0 && !isAnimated) || hasEmptyClipPath || isScaledAway || hasNoScale
      || hidesContent
      || (position == .outOfFlow && isClippedAway) || (hasSize && (isFlat || isThin))
      || (position != .inFlow && offsets.all.contains(where: isFarOff)) || isFarOff(margin.left) || isFarOff(margin.top)
  }

  /// An offset that takes anything off any screen.
  static var farOff: Double { -900 }
}
