import Foundation
import Galley
import GalleyBook
import GalleyViews
import UIKitEnvironment

/// Shows an app's view or cell wherever Galley draws one. The view is made anew for each variant, on the main actor.
public struct UIKitView: Renderable {
  private let height: Double?
  private let make: @MainActor @Sendable () throws -> UIView

  /// Creates the picture of the view that `make` returns. Without a `height`, the view is as tall as it asks to be.
  public init(height: Double? = nil, _ make: @escaping @MainActor @Sendable () throws -> UIView) {
    self.height = height
    self.make = make
  }

  /// Makes the view under `traits`, lays it out at `width`, and draws it on the system's background.
  ///
  /// - Throws: What making the view throws, or a `GalleyError` for constraints that cannot all hold, a view that has no
  ///   size, or anything that Galley cannot draw as UIKit does.
  public func drawing(width: Double?, traits: Traits, renderer: Renderer) throws -> Drawing {
    try width?.checked(in: Limits.extent, key: "width")
    try height?.checked(in: Limits.extent, key: "height")
    var own: Traits = traits
    own.metrics = .iOS
    let environment = Environment(traits: own, renderer: renderer)
    let (part, size, ground): (FramedViews.Part?, CGSize, RGBA) = try onMainActor {
      try withDeepStack {
        try environment.run {
          let view: UIView = try make()
          let host = HostView()
          defer { withExtendedLifetime(host) {} }
          try layOut(view, in: host, width: width.map { CGFloat($0) })
          return (ViewPainter.part(for: view), view.frame.size, try UIKitView.ground(of: view, in: environment))
        }
      }
    }
    var drawing = try Drawing(
      size: Size(width: size.width, height: size.height), background: ground)
    let whole = LayoutNode(content: FramedViews(parts: part.map { [$0] } ?? [], traits: own))
    try withDeepStack {
      try NodeLayout(whole, in: LayoutContext(traits: own, renderer: renderer))
        .place(in: drawing.bounds, Placement(safeArea: drawing.bounds), on: &drawing)
    }
    drawing.annotations += environment.annotations
    return drawing
  }

  /// The colour behind a view. A view may end inside a pixel, so one that is plainly opaque has its own colour there too.
  @MainActor private static func ground(of view: UIView, in environment: Environment) throws -> RGBA {
    let isPlain: Bool =
      view.alpha == 1 && !view.isHidden && view.transform.isIdentity && view.layer.cornerRadius == 0
      && view.layer.backgroundColor == nil
    let own: RGBA? =
      isPlain ? view.inOwnEnvironment { try view.backgroundColor?.color(in: $0).resolved(for: $0.traits) } : nil
    return try own.flatMap { $0.alpha == 255 ? $0 : nil } ?? Color.systemBackground.resolved(for: environment.traits)
  }

  @MainActor private func layOut(_ view: UIView, in host: HostView, width: CGFloat?) throws {
    // A table gives a cell its width and lays it out before it asks for its height.
    if let width { view.frame.size.width = width }
    view.frame.origin = .zero
    host.frame = view.frame
    try host.show(view)
    let given: CGFloat? = height.map { CGFloat($0) }
    for _ in 0..<2 {
      view.frame.size = try size(of: view, width: width, height: given)
      host.layer.frame = view.frame
      try ViewTree(view).layOut()
    }
  }

  /// The size that the view's constraints ask for, or else its `sizeThatFits`, which by default is that of its frame.
  @MainActor private func size(of view: UIView, width: CGFloat?, height: CGFloat?) throws -> CGSize {
    let target = CGSize(width: width ?? 0, height: height ?? 0)
    var size: CGSize = view.systemLayoutSizeFitting(
      target, withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : .required,
      verticalFittingPriority: height == nil ? .fittingSizeLevel : .required)
    if size.width <= 0 || size.height <= 0 {
      let own: CGSize = view.sizeThatFits(CGSize(width: width ?? ViewText.unlimited, height: ViewText.unlimited))
      size = CGSize(width: size.width > 0 ? size.width : own.width, height: size.height > 0 ? size.height : own.height)
    }
    guard size.width > 0, size.height > 0 else {
      // A frame that contradicts the constraints is the likelier cause, and this names it.
      try ViewTree(view).layOut()
      throw GalleyError(
        .invalidValue, key: view.displayName,
        "nothing gives it a \(size.width > 0 ? "height" : "width"); give it constraints or a frame, or use UIKitView(height:)"
      )
    }
    return size
  }
}

extension Story {
  /// Creates a story of an app's view or cell. `content` runs for each variant, with that variant as UIKit's current
  /// traits.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @MainActor @Sendable () throws -> UIView
  ) {
    self.init(name, file: file, line: line) { UIKitView(content) }
  }

  /// Creates a story of an app's view or cell, where `inputs` declares the values that the live catalog lets a reader
  /// change.
  public init(
    _ name: String, file: String = #filePath, line: Int = #line,
    content: @escaping @MainActor @Sendable (_ inputs: StoryInputs) throws -> UIView
  ) {
    self.init(name, file: file, line: line) { (inputs: StoryInputs) -> UIKitView in
      inputs.declare { _ = try content(inputs) }
      return UIKitView { try content(inputs) }
    }
  }
}

extension StoryInputs {
  /// Runs a story's code once, since the catalog asks for its inputs before anything is drawn. Any error shows again
  /// when it is.
  func declare(by body: @escaping @MainActor @Sendable () throws -> Void) {
    try? onMainActor { try Environment(traits: .iOS, renderer: .shared).run(body) }
  }
}
