/// An outline of any number of contours.
typealias Path = [Drawing.PathSegment]

/// What a drawing's items come down to, in terms that both SVG and PDF have.
indirect enum Mark {
  /// A path that is filled by the non-zero rule.
  case fill(Path, RGBA)
  /// A path that is stroked with round joins.
  case stroke(Path, width: Double, RGBA)
  /// A gradient in a rectangle. It is no sweep, and only a linear one repeats.
  case ramp(Drawing.Ramp, Rect)
  /// Plain outlines in the run's colour, filled or stroked. With `isText`, they are the one copy that stands for the
  /// text.
  case glyphs(Drawing.GlyphRun, isText: Bool)
  /// Letters that a gradient fills.
  case rampGlyphs([Drawing.GlyphRun], Drawing.Ramp, Rect)
  /// The text of glyphs that other marks show.
  case unseenText(Drawing.GlyphRun)
  /// A glyph with colours of its own.
  case symbol(Symbol, at: Point, size: Double)
  /// An image, with the most pixels that it needs for each unit.
  case image(Drawing.PlacedImage, resolution: Double)
  case shadow(Drawing.CastShadow)
  case group(Group)

  struct Group {
    var marks: [Mark]
    /// The transform of the group's marks. It does not move the clip or the mask.
    var matrix: Drawing.Matrix?
    var clip: Path?
    var mask: Mask?
    var opacity: Double = 1
    /// How the group blends. It is never a mode before `screen`, since SVG and PDF have none of those.
    var blend: Drawing.BlendMode?
    /// Whether blends inside the group see only its own marks.
    var isIsolated: Bool = false

    /// What shows of `outer`, in the coordinates of the group's marks, or nil where the matrix has no inverse.
    func bounds(in outer: Rect) -> Rect? {
      let visible: Rect = clip?.bounds.intersection(outer) ?? outer
      return matrix == nil ? visible : matrix?.inverse?.apply(to: visible)
    }
  }

  struct Mask {
    var marks: [Mark]
    /// Whether the marks mask by their lightness, and not by their alpha.
    var isByLightness: Bool
  }

  /// One glyph in one set of colours. A file defines it once.
  struct Symbol: Hashable {
    let glyph: UInt16
    let run: Drawing.GlyphRun

    static func == (a: Symbol, b: Symbol) -> Bool {
      (a.glyph, a.run.face, a.run.palette, a.run.color) == (b.glyph, b.run.face, b.run.palette, b.run.color)
    }

    func hash(into hasher: inout Hasher) {
      hasher.combine(glyph)
      hasher.combine(run.face)
    }
  }
}

extension RGBA {
  static let black = RGBA(red: 0, green: 0, blue: 0)
  static let white = RGBA(red: 255, green: 255, blue: 255)

  var opacity: Double { Double(alpha) / 255 }
  var opaque: RGBA { RGBA(red: red, green: green, blue: blue) }
}
