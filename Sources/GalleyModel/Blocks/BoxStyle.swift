/// The room around a block's content, and what is painted there.
package struct BoxStyle: Hashable, Sendable {
  /// Only the left and the right count. The margins above and below are the gaps between paragraphs.
  package var margin = BoxSides(all: MarkupLength.zero)
  package var padding = BoxSides(all: MarkupLength.zero)
  package var borders = BoxSides(all: BoxBorder())
  /// Whether each border lies across its edge, half in this box and half in its neighbour, as in a collapsed table.
  package var sharesBorders: Bool = false
  package var background: MarkupColor?
  package var cornerRadius: MarkupLength = .zero

  package init() {}

  /// The box with its left and its right changed round.
  package var mirrored: BoxStyle {
    var box: BoxStyle = self
    (box.margin, box.padding, box.borders) = (margin.mirrored, padding.mirrored, borders.mirrored)
    return box
  }

  package var isPainted: Bool {
    background != nil || borders.top.width != .zero || borders.right.width != .zero || borders.bottom.width != .zero
      || borders.left.width != .zero
  }
}

/// One side's line around a box.
package struct BoxBorder: Hashable, Sendable {
  package var width: MarkupLength = .zero
  package var style: LineStyle = .single
  package var color = MarkupColor()

  package init() {}
}

/// A colour of CSS, which may be that of the text.
package struct MarkupColor: Hashable, Sendable {
  /// Nil for the colour of the text.
  package var color: Color?
  package var opacity: Double

  package init(_ color: Color? = nil, opacity: Double = 1) {
    self.color = color
    self.opacity = opacity
  }

  package func resolved(for traits: Traits, text: RGBA) -> RGBA {
    var rgba: RGBA = (try? color?.resolved(for: traits)) ?? text
    rgba.alpha = UInt8((Double(rgba.alpha) * opacity).rounded())
    return rgba
  }
}

/// A value for each side of a box. Left and right are those of the page, whatever the direction of the text.
package struct BoxSides<Value: Hashable & Sendable>: Hashable, Sendable {
  package var top, right, bottom, left: Value

  package init(top: Value, right: Value, bottom: Value, left: Value) {
    self.top = top
    self.right = right
    self.bottom = bottom
    self.left = left
  }

  package init(all value: Value) { self.init(top: value, right: value, bottom: value, left: value) }

  var mirrored: BoxSides { BoxSides(top: top, right: left, bottom: bottom, left: right) }
  package var all: [Value] { [top, right, bottom, left] }

  package func map<Other>(_ transform: (Value) -> Other) -> BoxSides<Other> {
    BoxSides<Other>(top: transform(top), right: transform(right), bottom: transform(bottom), left: transform(left))
  }
}
