import Foundation
import Galley
import UIKitEnvironment

/// Lays a view out with all that is inside it, in the order in which UIKit does: constraints, frames, and then each
/// view's own `layoutSubviews`.
@MainActor struct ViewTree {
  /// A view's `layoutSubviews` may change what the constraints come to. So many rounds are given to settle that.
  private static let mostRounds: Int = 12
  /// A view that is being measured may lay itself out, which measures it again. Any deeper, that would never end.
  private static let deepestSolving: Int = 2

  private struct Solution {
    var frames: ViewSystem.Frames
    /// The error for constraints that hold only if a frame gives way.
    var conflict: GalleyError?
  }

  private let root: UIView

  init(_ root: UIView) { self.root = root }

  /// The size that the root's constraints come to. No frame changes.
  func size(fitting target: CGSize, across: UILayoutPriority, down: UILayoutPriority) throws -> CGSize {
    let frames: ViewSystem.Frames = try solve(fitting: target, across: across, down: down).frames
    return frames[ObjectIdentifier(root)].map(ViewTree.onPixels)?.size ?? .zero
  }

  /// Gives every view its frame. A root without a size takes the one that its constraints ask for.
  func layOut() throws {
    guard !root.isBeingLaidOut else { return }
    root.isBeingLaidOut = true
    defer { root.isBeingLaidOut = false }
    let size: CGSize = root.frame.size
    let isSized: Bool = root.translatesAutoresizingMaskIntoConstraints || size != .zero
    let priority: UILayoutPriority = isSized ? .required : .fittingSizeLevel
    var last: ViewSystem.Frames?
    for _ in 0..<ViewTree.mostRounds {
      let solution: Solution = try solve(fitting: size, across: priority, down: priority)
      let frames: ViewSystem.Frames = solution.frames.mapValues(ViewTree.onPixels)
      let ofViews: ViewSystem.Frames = Dictionary(
        root.descendants.map(ObjectIdentifier.init).compactMap { id in frames[id].map { (id, $0) } }
      ) { $1 }
      place(root, by: frames, from: CGPoint(x: -root.frame.minX, y: -root.frame.minY))
      // This comes last in every round, since solving resets the parts of buttons and cells.
      try layOutSubviews(of: root, solvedAs: frames)
      guard exchange(&last, with: ofViews) == ofViews else { continue }
      if let conflict = solution.conflict { throw conflict }
      return
    }
    throw GalleyError(
      .conflict, key: "layoutSubviews", "the frames still change after \(ViewTree.mostRounds) rounds of layout")
  }

  /// Solves for the widths, and then for the heights that text has at those.
  private func solve(fitting size: CGSize, across: UILayoutPriority, down: UILayoutPriority) throws -> Solution {
    root.solvingDepth += 1
    defer { root.solvingDepth -= 1 }
    guard root.solvingDepth <= ViewTree.deepestSolving else {
      throw GalleyError(.conflict, key: root.displayName, "its size is asked for while that size is being found")
    }
    prepareParts(of: root)
    root.updateConstraintsIfNeeded()
    let views: [UIView] = root.descendants
    let constraints: [NSLayoutConstraint] = views.flatMap { view in
      let own: [NSLayoutConstraint] = view.partConstraints()
      for constraint in own { constraint.maker = view }
      return own + view.constraints
    }
    // An inherited margin follows from the first solution, and may change the widths.
    let passes: Int =
      1 + (views.contains(where: \.wraps) ? 1 : 0) + (views.contains(where: \.preservesSuperviewLayoutMargins) ? 1 : 0)
    func frames(areLoose: Bool) throws -> ViewSystem.Frames {
      var frames: ViewSystem.Frames?
      for _ in 0..<passes {
        var system = try ViewSystem(of: views, constraints: constraints, after: frames, hasLooseFrames: areLoose)
        frames = try system.solve(fitting: size, across: across, down: down)
      }
      return frames ?? [:]
    }
    do { return Solution(frames: try frames(areLoose: false)) } catch let error as GalleyError
      where error.kind == .conflict
    {
      return Solution(frames: try frames(areLoose: true), conflict: error)
    }
  }

  private func prepareParts(of view: UIView) {
    view.updateParts()
    view.subviews.forEach(prepareParts)
  }

  private func place(_ view: UIView, by frames: ViewSystem.Frames, from outer: CGPoint) {
    guard let own = frames[ObjectIdentifier(view)] else { return }
    if view === root || !view.hasOwnFrame {
      view.frame = own.offsetBy(dx: -outer.x, dy: -outer.y)
      if view.frame.size != own.size {
        Environment.current.refuse(view.displayName + ".frame", "its setter changes the size that the layout gives it")
      }
    }
    for guide in view.layoutGuides {
      guide.layoutFrame = frames[ObjectIdentifier(guide)]?.offsetBy(dx: -own.minX, dy: -own.minY) ?? .zero
    }
    for guide in [view.layoutMarginsGuide, view.readableContentGuide] {
      guide.layoutFrame = view.bounds.inset(by: view.layoutMargins)
    }
    view.safeAreaLayoutGuide.layoutFrame = view.bounds
    for inner in view.subviews { place(inner, by: frames, from: own.origin) }
  }

  private func layOutSubviews(of view: UIView, solvedAs frames: ViewSystem.Frames) throws {
    view.underOwnTraits(view.layoutSubviews)
    for inner in view.subviews {
      let isResized: Bool = frames[ObjectIdentifier(inner)].map { $0.size != inner.frame.size } ?? false
      // A cell may resize its content view, and then all that is inside follows.
      guard isResized, inner is CellContentView else {
        try layOutSubviews(of: inner, solvedAs: frames)
        continue
      }
      for outer in view.ancestors.flatMap(\.constraints)
      where outer.views.contains(where: { $0.isDescendant(of: inner) }) {
        throw GalleyError.unsupported("contentView.frame", "constrain its views to it, unlike \(outer.summary)")
      }
      try ViewTree(inner).layOut()
    }
  }

  /// A frame on the pixels of a phone. Its size is rounded by itself, so that text keeps the room that it asked for.
  private static func onPixels(_ frame: CGRect) -> CGRect {
    func rounded(_ length: CGFloat) -> CGFloat {
      (length * UITraitCollection.phoneScale + 0.001).rounded() / UITraitCollection.phoneScale
    }
    return CGRect(
      x: rounded(frame.minX), y: rounded(frame.minY), width: rounded(frame.width), height: rounded(frame.height))
  }
}
