/// Paints the masks of text that is translucent, or whose strokes must keep out of its letters.
struct Brush {
  /// How much of each pixel of `area` is letters that a stroke would show through.
  struct Hollows {
    var coverage: [UInt8]
    var area: PixelRect
  }

  var ledger: InkLedger?
  var hollows: Hollows?

  /// Paints `color` through `mask`, whose rows have nothing between them, and which ends with `Bitmap.slack`.
  @inline(never)
  func blend(mask: ByteView, in rect: PixelRect, color: RGBA, on canvas: Canvas) {
    if let hollows {
      var outside: [UInt8] = mask.prefix(rect.width * rect.height + Bitmap.slack)
      let area: PixelRect = rect.intersection(hollows.area)
      for y in area.top..<max(area.bottom, area.top) {
        for x in area.left..<max(area.right, area.left) {
          let letter: UInt8 = hollows.coverage[(y - hollows.area.top) * hollows.area.width + x - hollows.area.left]
          let index: Int = (y - rect.top) * rect.width + x - rect.left
          outside[index] = mix(outside[index], 0, by: letter)
        }
      }
      return outside.withByteView {
        Brush(ledger: ledger).blend(mask: $0, in: rect, color: color, on: canvas)
      }
    }
    if let lighter = ledger?.add(mask, in: rect, clip: canvas.clip, alpha: color.alpha) {
      canvas.blend(mask: lighter, bytesPerRow: rect.width, in: rect, color: color)
    } else {
      canvas.blend(mask: mask, bytesPerRow: rect.width, in: rect, color: color)
    }
  }
}

/// The ledgers of the translucent colours that one text has used last.
struct InkLedgers {
  static let capacity: Int = 6

  private let bounds: PixelRect
  private var recent: [(color: RGBA, isHighlight: Bool, ledger: InkLedger)] = []

  init(bounds: PixelRect) { self.bounds = bounds }

  /// Returns the ledger of `color`, or nil for a colour that cannot darken itself. Highlights have ledgers of their
  /// own, so that letters still show on a highlight of their colour.
  mutating func ledger(for color: RGBA, isHighlight: Bool = false) -> InkLedger? {
    guard color.alpha != 255, color.alpha != 0, !bounds.isEmpty else { return nil }
    let known: Int? = recent.lastIndex { $0.color == color && $0.isHighlight == isHighlight }
    let reused: Int? = known ?? (recent.count == InkLedgers.capacity ? 0 : nil)
    let ledger: InkLedger = reused.map { recent.remove(at: $0).ledger } ?? InkLedger(bounds: bounds)
    if known == nil { ledger.clear() }
    recent.append((color, isHighlight, ledger))
    return ledger
  }

  /// Forgets the letters and rules under an item of another kind, so that the next ones show on top of it.
  func cover(with item: borrowing Drawing.Item, by transform: Transform) {
    guard recent.contains(where: { !$0.isHighlight }) else { return }
    switch item {
    case .glyphs, .rule: break
    case .hairline(let box): forget(transform.hairline(box.frame))
    case .image(let placed): forget(transform.snapped(placed.frame))
    default: if let ink = item.inkBounds { forget(transform.rounded(ink)) }
    }
  }

  private func forget(_ rect: PixelRect) { for entry in recent where !entry.isHighlight { entry.ledger.clear(rect) } }
}

extension Canvas {
  @inline(__always)
  func blend(mask: ByteView, in rect: PixelRect, color: RGBA, with brush: borrowing Brush?) {
    switch brush {
    case .none: blend(mask: mask, bytesPerRow: rect.width, in: rect, color: color)
    case .some(let brush): brush.blend(mask: mask, in: rect, color: color, on: self)
    }
  }
}
