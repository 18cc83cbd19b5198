extension Drawing {
  /// An item that is not a group, with what the groups around it do to it.
  package struct Leaf {
    package var item: Item
    /// What takes the item's coordinates to the drawing's.
    package var pose: Pose
    /// The part of the drawing in which it shows.
    package var clip: Rect
    /// The part of the drawing in which the item can come to show. It is `clip`, except that inside a group that
    /// scrolls it has no top or bottom.
    package var reach: Rect
    /// The product of the opacities of the groups around the item. For glyphs and boxes it has already been multiplied
    /// into the item's colour.
    package var opacity: Double

    /// A box that holds all of the item's ink in the drawing, or nil if it has none.
    package var inkBounds: Rect? { item.inkBounds.map(pose.apply) }
  }

  /// Every item outside the groups and inside them, from the back. Letters in a gradient come once in each of its
  /// colours.
  package var leaves: [Leaf] {
    var leaves: [Leaf] = []
    func visit(_ items: [Item], pose: Pose, clip: Rect, reach: Rect, opacity: Double) {
      for item in items {
        if case .gradientText(let text) = item {
          visit(
            text.fill.gradient.colors.flatMap(text.items), pose: pose, clip: clip, reach: reach, opacity: opacity)
          continue
        }
        if case .rotation(let rotation) = item {
          visit(
            rotation.items, pose: pose.ofContent(rotatedBy: rotation.matrix), clip: clip, reach: reach, opacity: opacity
          )
          continue
        }
        guard case .group(let group) = item else {
          leaves.append(Leaf(item: item.faded(to: opacity), pose: pose, clip: clip, reach: reach, opacity: opacity))
          continue
        }
        let frame: Rect = pose.apply(to: group.frame)
        visit(
          group.items, pose: pose.ofContent(movedBy: group.offset), clip: clip.intersection(frame),
          reach: reach.intersection(frame).outset(x: 0, y: group.scrolls ? Rect.everywhere.height : 0),
          opacity: opacity * group.opacity)
      }
    }
    withDeepStack { visit(items, pose: Pose(), clip: bounds, reach: bounds, opacity: 1) }
    return leaves
  }
}

extension Drawing.Item {
  /// Returns glyphs or a box with `opacity` multiplied into their colour, which is roughly how they show in a group of
  /// that opacity. Any other item is returned as it is.
  fileprivate func faded(to opacity: Double) -> Drawing.Item {
    switch self {
    case .glyphs(var run) where opacity < 1:
      run.color.alpha = UInt8((Double(run.color.alpha) * opacity).nearest)
      return .glyphs(run)
    case .box(var box) where opacity < 1:
      box.color.alpha = UInt8((Double(box.color.alpha) * opacity).nearest)
      return .box(box)
    default: return self
    }
  }
}

extension Image {
  /// The largest part around the middle that has the aspect of `size`, or the whole image for nil.
  package func crop(filling size: Size?) -> Rect {
    let whole = Rect(x: 0, y: 0, width: Double(width), height: Double(height))
    guard let size else { return whole }
    let step: Double = min(whole.width / size.width, whole.height / size.height)
    return whole.outset(x: (step * size.width - whole.width) / 2, y: (step * size.height - whole.height) / 2)
  }
}
