/// Something that constraints can place: a view, or a guide such as a box's safe area.
public protocol Anchored: Sendable {
  /// The rectangle whose anchors these are.
  var guide: LayoutGuide { get }
}

/// A rectangle that constraints can refer to.
public struct LayoutGuide: Anchored {
  enum Owner: Sendable {
    case parent, safeArea
    case view(LayoutNode)
  }

  let owner: Owner

  /// This guide.
  public var guide: LayoutGuide { self }
}

/// A box as its own constraints see it, inside its padding.
public struct ParentGuide: Anchored {
  /// The box's rectangle.
  public var guide: LayoutGuide { LayoutGuide(owner: .parent) }
  /// The part of the box that no sensor housing, home indicator or keyboard covers.
  public var safeArea: LayoutGuide { LayoutGuide(owner: .safeArea) }
}

extension Anchored {
  /// The left edge or, right to left, the right one.
  public var leading: Anchor<HorizontalAxis> { anchor(.leading) }
  /// The edge opposite `leading`.
  public var trailing: Anchor<HorizontalAxis> { anchor(.trailing) }
  /// The middle between the sides.
  public var centerX: Anchor<HorizontalAxis> { anchor(.centerX) }
  /// The top edge.
  public var top: Anchor<VerticalAxis> { anchor(.top) }
  /// The bottom edge.
  public var bottom: Anchor<VerticalAxis> { anchor(.bottom) }
  /// The middle between the top and the bottom.
  public var centerY: Anchor<VerticalAxis> { anchor(.centerY) }
  /// The baseline of the first line of text, or the bottom edge where there is none.
  public var firstBaseline: Anchor<VerticalAxis> { anchor(.firstBaseline) }
  /// The baseline of the last line of text, or the bottom edge where there is none.
  public var lastBaseline: Anchor<VerticalAxis> { anchor(.lastBaseline) }
  /// The width.
  public var width: Anchor<SizeAxis> { anchor(.width) }
  /// The height.
  public var height: Anchor<SizeAxis> { anchor(.height) }
  /// All four edges.
  public var edges: AnchorGroup<Insets> { AnchorGroup(terms: [top.term, leading.term, bottom.term, trailing.term]) }
  /// Both centres.
  public var center: AnchorGroup<Point> { AnchorGroup(terms: [centerX.term, centerY.term]) }

  private func anchor<Axis>(_ attribute: Term.Attribute) -> Anchor<Axis> {
    Anchor(term: Term(owner: guide.owner, attribute: attribute))
  }
}
