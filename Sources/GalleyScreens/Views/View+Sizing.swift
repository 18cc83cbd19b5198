/// The modifiers that size a view, and place it in its stack. They are those of CSS flexbox.
extension View {
  /// This view with a fixed width or height, or with limits on them. They are in points, and include its padding.
  ///
  /// Under a `maxWidth`, a label is as wide as its widest line.
  public func frame(
    width: Double? = nil, height: Double? = nil, minWidth: Double? = nil, maxWidth: Double? = nil,
    minHeight: Double? = nil, maxHeight: Double? = nil
  ) -> Self {
    frame(
      width: width.map(ViewLength.points), height: height.map(ViewLength.points),
      minWidth: minWidth.map(ViewLength.points), maxWidth: maxWidth.map(ViewLength.points),
      minHeight: minHeight.map(ViewLength.points), maxHeight: maxHeight.map(ViewLength.points))
  }

  /// This view with a fixed width or height, or with limits on them, of which some are percentages of its stack.
  @_disfavoredOverload
  public func frame(
    width: ViewLength? = nil, height: ViewLength? = nil, minWidth: ViewLength? = nil, maxWidth: ViewLength? = nil,
    minHeight: ViewLength? = nil, maxHeight: ViewLength? = nil
  ) -> Self {
    changing {
      $0.width.length = width ?? $0.width.length
      $0.width.least = minWidth ?? $0.width.least
      $0.width.most = maxWidth ?? $0.width.most
      $0.height.length = height ?? $0.height.length
      $0.height.least = minHeight ?? $0.height.least
      $0.height.most = maxHeight ?? $0.height.most
    }
  }

  /// This view with its width `ratio` times its height, where one of the two follows from the other.
  public func aspectRatio(_ ratio: Double) -> Self { changing { $0.aspectRatio = ratio } }

  /// This view as one that takes the room that its stack has left over. Such views end up equal where they can.
  public func expanding() -> Self { changing { $0.expands = true } }

  /// This view with weights by which it takes its stack's spare room and gives up room that its stack lacks, and with
  /// the length from which it does so.
  public func flex(grow: Double? = nil, shrink: Double? = nil, basis: ViewLength? = nil) -> Self {
    changing {
      $0.grow = grow ?? $0.grow
      $0.shrink = shrink ?? $0.shrink
      $0.basis = basis ?? $0.basis
    }
  }

  /// This view with an alignment of its own across its stack.
  public func alignSelf(_ alignment: StackAlignment) -> Self { changing { $0.alignment = alignment } }

  /// This view with equal space outside each of its edges.
  public func margin(_ points: Double) -> Self { changing { $0.margin = EdgeLengths(.points(points)) } }

  /// This view with space outside some of its edges. A margin may be negative, and an `auto` one takes the spare room.
  public func margin(
    top: ViewLength? = nil, leading: ViewLength? = nil, bottom: ViewLength? = nil, trailing: ViewLength? = nil
  ) -> Self {
    changing {
      $0.margin = EdgeLengths(
        top: top ?? $0.margin.top, leading: leading ?? $0.margin.leading, bottom: bottom ?? $0.margin.bottom,
        trailing: trailing ?? $0.margin.trailing)
    }
  }

  /// This view out of its stack's flow, at these distances from the stack's frame. Between two distances it is
  /// stretched, and without any it stands where a lone view would.
  public func position(
    top: ViewLength = .auto, leading: ViewLength = .auto, bottom: ViewLength = .auto, trailing: ViewLength = .auto
  ) -> Self {
    changing { $0.position = EdgeLengths(top: top, leading: leading, bottom: bottom, trailing: trailing) }
  }
}
