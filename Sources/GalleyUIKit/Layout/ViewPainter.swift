import Foundation
import Galley
import GalleyViews
import UIKitEnvironment

/// Turns views that have their frames into Galley's own views, which can then be drawn on any thread.
@MainActor enum ViewPainter {
  /// The node of a view, with its frame in its superview. It is nil for a view that shows nothing.
  static func part(for view: UIView) -> FramedViews.Part? {
    guard !view.isHidden, view.alpha > 0 else { return nil }
    return view.inOwnEnvironment { environment in
      try withKey(view.displayName) {
        view.draw(view.bounds)
        var parts: [FramedViews.Part] =
          try view.content(in: environment).map {
            [FramedViews.Part(node: LayoutNode(content: $0.content), frame: Rect($0.frame))]
          } ?? []
        parts += try (view.layer.sublayers ?? []).compactMap {
          try part(for: $0, background: nil, holding: [], in: environment)
        }
        // Sorting keeps the order of equals.
        parts += view.subviews.sorted { $0.layer.zPosition < $1.layer.zPosition }.compactMap(part)
        var own: FramedViews.Part? = try part(
          for: view.layer, background: view.backgroundColor, holding: parts, in: environment, isOfView: true)
        own?.node.style.name = view.accessibilityIdentifier
        try apply(view.transform, to: &own)
        return own
      }
    }
  }

  private static func part(
    for layer: CALayer, background: UIColor?, holding given: [FramedViews.Part], in environment: Environment,
    isOfView: Bool = false
  ) throws -> FramedViews.Part? {
    guard !layer.isHidden else { return nil }
    func color(_ own: CGColor?) throws -> Color? { try own.map { try UIColor(cgColor: $0).color(in: environment) } }
    let frame = Rect(layer.frame.standardized)
    let bounds = Rect(x: 0, y: 0, width: frame.width, height: frame.height)
    let radius: Double = layer.maskedCorners.isEmpty ? 0 : max(layer.cornerRadius, 0)
    if radius > 0, layer.maskedCorners != .all { throw GalleyError.unsupported("maskedCorners", "it rounds all four") }
    let inner: [FramedViews.Part] =
      try isOfView
      ? given : (layer.sublayers ?? []).compactMap { try part(for: $0, background: nil, holding: [], in: environment) }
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

  private static func apply(_ transform: CGAffineTransform, to part: inout FramedViews.Part?) throws {
    guard !transform.isIdentity else { return }
    let angle: CGFloat = atan2(transform.b, transform.a)
    let turn = CGAffineTransform(rotationAngle: angle)
    guard
      [transform.a - turn.a, transform.b - turn.b, transform.c - turn.c, transform.d - turn.d].allSatisfy({
        abs($0) < 1e-6
      })
    else { throw GalleyError.unsupported("transform", "it moves and turns a view, and does not scale one") }
    part?.node.style.rotation = angle * 180 / .pi
    part?.frame.x += transform.tx
    part?.frame.y += transform.ty
  }
}

extension Rect {
  init(_ rect: CGRect) {
    self.init(x: rect.origin.x, y: rect.origin.y, width: rect.size.width, height: rect.size.height)
  }
}
