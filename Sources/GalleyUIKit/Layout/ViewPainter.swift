import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// Turns views that have their frames into Galley's own views, which can then be drawn on any thread.
@MainActor enum ViewPainter {
  /// The node of a view, with its frame in its superview. It is nil for a view that shows nothing.
  static func part(for view: UIView) -> FramedViews.Part? {
    if view.isHidden || view.alpha <= 0 { return nil }
    return view.inOwnEnvironment { environment in
      try withKey(view.displayName) {
        if view.safeAreaInsets != .zero { throw GalleyError.unsupported("safeAreaInsets") }
        view.draw(view.bounds)
        var own: FramedViews.Part = try part(
          for: view.layer, background: view.backgroundColor.map(view.resolvingTint), content: content(of: view),
          in: environment)
        own.node.style.name = view.accessibilityIdentifier
        try apply(view.transform, to: &own)
        return own
      }
    }
  }

  /// A view's own text or image. It follows the direction that the view is forced to have, and the subviews do not.
  private static func content(of view: UIView) throws -> FramedViews.Part? {
    var traits: Traits = Environment.current.traits
    if view.isRightToLeft != traits.isRightToLeft {
      traits.direction = view.isRightToLeft ? .rightToLeft : .leftToRight
    }
    let own = Environment(traits: traits, renderer: Environment.current.renderer)
    let content: (content: any ViewContent, frame: CGRect)? = try own.run { try view.content(in: own) }
    Environment.current.note(own.annotations)
    return try content.map {
      FramedViews.Part(node: LayoutNode(content: $0.content), frame: try Rect(checking: $0.frame))
    }
  }

  private static func part(
    for layer: CALayer, background: UIColor? = nil, content: FramedViews.Part? = nil, in environment: Environment
  ) throws -> FramedViews.Part {
    func color(_ own: CGColor?) throws -> Color? { try own.map { try UIColor(cgColor: $0).color(in: environment) } }
    try check(layer)
    let frame: Rect = try Rect(checking: layer.frame.standardized)
    let bounds = Rect(x: 0, y: 0, width: frame.width, height: frame.height)
    let radius: Double = layer.maskedCorners.isEmpty ? 0 : max(layer.cornerRadius, 0)
    if radius > 0, layer.maskedCorners != .all { throw GalleyError.unsupported("maskedCorners", "it rounds all four") }
    // Sorting keeps the order of equals.
    let sublayers: [CALayer] = (layer.sublayers ?? []).filter { !$0.isHidden }.sorted { $0.zPosition < $1.zPosition }
    let inner: [FramedViews.Part] =
      try (content.map { [$0] } ?? [])
      + sublayers.compactMap { own in try own.view.map { part(for: $0) } ?? part(for: own, in: environment) }
    // A round corner clips what is inside only where the layer masks it, so the background is a view of its own.
    func plate(_ style: (inout LayoutNode.Style) throws -> Void) rethrows -> FramedViews.Part {
      var node = LayoutNode(content: FramedViews(parts: [], traits: environment.traits))
      node.style.backdrop.cornerRadius = radius
      try style(&node.style)
      return FramedViews.Part(node: node, frame: bounds)
    }
    let shadow: Shadow? = try color(layer.shadowOpacity > 0 && !layer.masksToBounds ? layer.shadowColor : nil).map {
      // A layer's radius is the blur's deviation, which is half of CSS's blur.
      Shadow(
        x: layer.shadowOffset.width, y: layer.shadowOffset.height, blur: 2 * layer.shadowRadius,
        color: $0.opacity(Double(min(layer.shadowOpacity, 1))))
    }
    let fill: Color? = try color(layer.backgroundColor) ?? background?.color(in: environment)
    let back: [FramedViews.Part] = fill.map { fill in [plate { $0.background = fill }] } ?? []
    let border: [FramedViews.Part] =
      try color(layer.borderWidth > 0 ? layer.borderColor : nil).map { own in
        [plate { $0.border = ViewBorder(widths: Insets(layer.borderWidth), color: own, style: .solid) }]
      } ?? []
    var node = LayoutNode(
      content: FramedViews(
        parts: back + inner + border, traits: environment.traits, clipRadius: layer.masksToBounds ? radius : nil))
    node.style.shadow = shadow
    node.style.opacity = Double(min(max(layer.opacity, 0), 1))
    return FramedViews.Part(node: node, frame: frame)
  }

  private static func check(_ layer: CALayer) throws {
    let lengths: KeyValuePairs<String, CGFloat> = [
      "cornerRadius": layer.cornerRadius, "borderWidth": layer.borderWidth, "opacity": CGFloat(layer.opacity),
      "shadowOpacity": CGFloat(layer.shadowOpacity), "shadowOffset": layer.shadowOffset.width,
      "shadowOffset": layer.shadowOffset.height,
    ]
    for (name, length) in lengths { try Double(length).checked(in: Limits.length, key: name) }
    // The blur is twice the radius, and a view's shadow has at most 500.
    try Double(layer.shadowRadius).checked(in: 0...250, key: "shadowRadius")
  }

  private static func apply(_ transform: CGAffineTransform, to part: inout FramedViews.Part) throws {
    guard !transform.isIdentity else { return }
    let angle: CGFloat = atan2(transform.b, transform.a)
    let turn = CGAffineTransform(rotationAngle: angle)
    guard
      [transform.a - turn.a, transform.b - turn.b, transform.c - turn.c, transform.d - turn.d].allSatisfy({
        abs($0) < 1e-6
      })
    else { throw GalleyError.unsupported("transform", "it moves and turns a view, and does not scale one") }
    part.node.style.rotation = angle * 180 / .pi
    part.frame.x += try Double(transform.tx).checked(in: Limits.length, key: "transform")
    part.frame.y += try Double(transform.ty).checked(in: Limits.length, key: "transform")
  }
}

extension Rect {
  fileprivate init(checking rect: CGRect) throws {
    self.init(x: rect.origin.x, y: rect.origin.y, width: rect.size.width, height: rect.size.height)
    for length in [x, y, width, height] { try length.checked(in: Limits.length, key: "frame") }
  }
}
