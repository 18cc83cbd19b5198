/// The axis of leading and trailing edges and of `centerX`.
public enum HorizontalAxis: Sendable {}
/// The axis of top and bottom edges, of `centerY` and of baselines.
public enum VerticalAxis: Sendable {}
/// The axis of widths and heights.
public enum SizeAxis: Sendable {}

/// An edge, centre, baseline or size of a view. Only anchors on one axis can be compared.
public struct Anchor<Axis>: Sendable {
  var term: Term

  /// This anchor moved down, towards the trailing edge, or made larger.
  public static func + (anchor: Anchor, points: Double) -> Anchor {
    var anchor: Anchor = anchor
    anchor.term.constant += points
    return anchor
  }

  /// This anchor moved up, towards the leading edge, or made smaller.
  public static func - (anchor: Anchor, points: Double) -> Anchor { anchor + -points }

  /// A constraint that two anchors are equal.
  public static func == (a: Anchor, b: Anchor) -> Constraint { Constraint(a.term, .equal, b.term) }
  /// A constraint that the first anchor is not after, or larger than, the second.
  public static func <= (a: Anchor, b: Anchor) -> Constraint { Constraint(a.term, .atMost, b.term) }
  /// A constraint that the first anchor is not before, or smaller than, the second.
  public static func >= (a: Anchor, b: Anchor) -> Constraint { Constraint(a.term, .atLeast, b.term) }
}

extension Anchor where Axis == SizeAxis {
  /// A multiple of this size.
  public static func * (anchor: Anchor, factor: Double) -> Anchor {
    var anchor: Anchor = anchor
    anchor.term.multiplier = anchor.term.multiplier * factor
    anchor.term.constant = anchor.term.constant * factor
    return anchor
  }

  /// A multiple of this size.
  public static func * (factor: Double, anchor: Anchor) -> Anchor { anchor * factor }
  /// A part of this size.
  public static func / (anchor: Anchor, divisor: Double) -> Anchor { anchor * (1 / divisor) }

  /// A constraint that the size is so many points.
  public static func == (a: Anchor, points: Double) -> Constraint { Constraint(a.term, .equal, Term(constant: points)) }
  /// A constraint that the size is at most so many points.
  public static func <= (a: Anchor, points: Double) -> Constraint {
    Constraint(a.term, .atMost, Term(constant: points))
  }
  /// A constraint that the size is at least so many points.
  public static func >= (a: Anchor, points: Double) -> Constraint {
    Constraint(a.term, .atLeast, Term(constant: points))
  }
}

/// Several anchors of a view that are constrained together: its edges or its centre.
public struct AnchorGroup<Kind>: Sendable {
  var terms: [Term]

  /// A constraint that each anchor of one group equals its counterpart in the other.
  public static func == (a: AnchorGroup, b: AnchorGroup) -> Constraint {
    Constraint(relations: zip(a.terms, b.terms).map { Constraint.Relation(left: $0, kind: .equal, right: $1) })
  }
}

extension AnchorGroup where Kind == Insets {
  /// These edges moved inwards.
  public func inset(by insets: Insets) -> AnchorGroup {
    var group: AnchorGroup = self
    for (index, points) in [insets.top, insets.leading, -insets.bottom, -insets.trailing].enumerated() {
      group.terms[index].constant += points
    }
    return group
  }

  /// These edges moved inwards by the same length.
  public func inset(by points: Double) -> AnchorGroup { inset(by: Insets(points)) }
}

/// A multiple of one attribute of a view, plus a constant.
struct Term: Sendable {
  enum Attribute: Sendable {
    case leading, trailing, centerX, top, bottom, centerY, firstBaseline, lastBaseline, width, height
  }

  /// The view or guide whose attribute this is, or nil for a constant alone.
  var owner: LayoutGuide.Owner?
  var attribute: Attribute = .width
  var multiplier: Double = 1
  var constant: Double = 0
}
