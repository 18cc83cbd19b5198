extension Drawing.Item {
  /// The translucent colour in which the item is one coat of paint with its neighbours, or nil if it has none.
  var coat: RGBA? {
    let color: RGBA? =
      switch self {
      case .glyphs(let run): run.color
      case .rule(let rule): rule.color
      case .box(let box) where box.mergesOverlaps: box.color
      default: nil
      }
    return color?.alpha == 255 ? nil : color
  }

  /// Whether the item has one opaque colour.
  var isSolid: Bool {
    switch self {
    case .glyphs(let run): run.color.alpha == 255 && !run.hasColorGlyphs
    case .rule(let rule): rule.color.alpha == 255
    case .box(let box): box.color.alpha == 255
    default: false
    }
  }

  func inked(in color: RGBA?) -> Drawing.Item? {
    switch (self, color) {
    case (.glyphs(var run), let color?):
      run.color = color
      return .glyphs(run)
    case (.rule(var rule), let color?):
      rule.color = color
      return .rule(rule)
    case (.box(var box), let color?):
      box.color = color
      return .box(box)
    default: return nil
    }
  }
}
