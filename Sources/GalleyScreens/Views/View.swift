/// A value that describes a part of a screen: a label, an image, a box, a button, a stack, a scroll view or a table.
///
/// A view that draws itself has a `DrawnContent`. Any other view of your own takes the `node` of the views that it is
/// made of:
///
///     struct Badge: View {
///       var node: ViewNode
///       init(_ count: Int) { node = Label("\(count)").padding(4).background(.systemGray5, cornerRadius: 8).node }
///     }
public protocol View: Anchored, Renderable {
  /// What the view holds and how it looks.
  var node: ViewNode { get set }
}

/// A view's content and style, as layout reads them. Copies of a node count as the same view in constraints, whatever
/// modifiers they have had.
public struct ViewNode: Sendable {
  var core: LayoutNode

  init(content: any ViewContent) { core = LayoutNode(content: content) }
}

extension View {
  /// The view's frame, with its padding.
  public var guide: LayoutGuide { LayoutGuide(owner: .view(node.core)) }

  /// This view with a name, for errors and for finding it in a layout.
  public func named(_ name: String) -> Self { changing { $0.name = name } }

  /// This view with space between its content and its edges, added to any that it has.
  public func padding(_ insets: Insets) -> Self {
    changing {
      $0.padding.top += insets.top
      $0.padding.leading += insets.leading
      $0.padding.bottom += insets.bottom
      $0.padding.trailing += insets.trailing
    }
  }

  /// This view with equal space added on every side of its content.
  public func padding(_ points: Double) -> Self { padding(Insets(points)) }

  /// This view with a colour behind its content and its padding. Rounded corners clip the content too.
  public func background(_ color: Color, cornerRadius: Double? = nil) -> Self {
    changing {
      $0.background = color
      $0.backdrop.cornerRadius = cornerRadius ?? $0.backdrop.cornerRadius
    }
  }

  /// This view with what `backdrop` has of an image, a gradient and round corners. It keeps its own for the rest.
  public func backdrop(_ backdrop: Backdrop) -> Self {
    changing {
      $0.backdrop.image = backdrop.image ?? $0.backdrop.image
      $0.backdrop.gradient = backdrop.gradient ?? $0.backdrop.gradient
      if backdrop.cornerRadius != 0 { $0.backdrop.cornerRadius = backdrop.cornerRadius }
    }
  }

  /// This view with a gradient over its background colour.
  public func background(gradient: Gradient) -> Self { changing { $0.backdrop.gradient = gradient } }

  /// This view with rounded corners, which clip its content too.
  public func cornerRadius(_ radius: Double) -> Self { changing { $0.backdrop.cornerRadius = radius } }

  /// This view with a line just inside its frame. It takes no room.
  public func border(_ color: Color = .separator, width: Double = 1, style: ViewBorder.Style = .solid) -> Self {
    border(color, widths: Insets(width), style: style)
  }

  /// This view with a line of its own thickness just inside each edge of its frame. They take no room.
  public func border(_ color: Color = .separator, widths: Insets, style: ViewBorder.Style = .solid) -> Self {
    changing { $0.border = ViewBorder(widths: widths, color: color, style: style) }
  }

  /// This view turned clockwise about its centre, or the other way under right-to-left traits. Nothing else moves.
  public func rotation(degrees: Double) -> Self { changing { $0.rotation = degrees } }

  /// This view with a shadow: that of its frame if its background is opaque, and otherwise that of what it shows.
  public func boxShadow(x: Double = 0, y: Double = 0, blur: Double = 0, color: Color = Shadow().color) -> Self {
    changing { $0.shadow = Shadow(x: x, y: y, blur: blur, color: color) }
  }

  /// This view faded as a whole, from 0 to 1.
  public func opacity(_ opacity: Double) -> Self { changing { $0.opacity = opacity } }

  /// This view with the priorities at which a box keeps it from being larger, and smaller, than its content.
  /// Unless they have been set, those are `low` and `high`.
  public func sizePriorities(hugging: Priority? = nil, resistance: Priority? = nil) -> Self {
    changing {
      $0.hugging = hugging?.value ?? $0.hugging ?? Priority.low.value
      $0.resistance = resistance?.value ?? $0.resistance ?? Priority.high.value
    }
  }

  /// This view with what a tap sets off, on it or on a view inside it that has no interaction of its own.
  public func onTap(_ interaction: Interaction?) -> Self { changing { $0.interaction = interaction } }

  /// Places the view and all that it holds. For a nil `width` or `height`, it takes the size that it asks for.
  ///
  /// - Throws: A `GalleyError` for required constraints that conflict, an image that does not load in time or at all,
  ///   an unknown name, or a value that is out of range or over a limit; or what a view's own code throws.
  public func layout(
    width: Double? = 375, height: Double? = nil, safeArea: Insets = .zero, traits: Traits = Traits(),
    renderer: Renderer = .shared
  ) throws -> ViewLayout {
    var traits: Traits = traits
    let rowHeight: Double? = traits.extras[.rowHeight]
    traits.extras[.rowHeight] = nil
    return try ViewLayout(
      node.core, width: width, height: height.map { .fixed($0) } ?? rowHeight.map { .row(least: $0) } ?? .atLeast(0),
      safeArea: safeArea, context: LayoutContext(traits: traits, renderer: renderer))
  }

  /// Lays the view out at `width`, as tall as it asks, on the system background.
  ///
  /// - Throws: A `GalleyError` for required constraints that conflict, an image that does not load in time or at all,
  ///   an unknown name, or a value that is out of range or over a limit; or what a view's own code throws.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try layout(width: width, traits: traits, renderer: renderer).drawing
  }

  func changing(_ change: (inout LayoutNode.Style) -> Void) -> Self {
    var view: Self = self
    change(&view.node.core.style)
    return view
  }
}
