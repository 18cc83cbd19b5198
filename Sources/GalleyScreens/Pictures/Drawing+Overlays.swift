extension Drawing {
  /// A keyboard of blank keys, which stands for any language's. What it covers is out of view and cannot be tapped.
  mutating func addKeyboard(metrics: Device.Metrics, traits: Traits) throws {
    let frame = Rect(x: 0, y: size.height - metrics.keyboard, width: size.width, height: metrics.keyboard)
    hitMap.regions.append(HitMap.Region(identifier: 0, name: "keyboard", frame: frame, isOpaque: true))
    func color(light: Color, dark: Color) throws -> RGBA { try Color(light: light, dark: dark).resolved(for: traits) }
    let letter: RGBA = try color(light: .white, dark: .systemGray2)
    let special: RGBA = try color(light: .systemGray2, dark: .systemGray4)
    var keyboard = Drawing(checkedSize: size, background: try color(light: .systemGray4, dark: .systemGray5))

    // The suggestions are above the keys, and the home indicator is below them.
    let safe: Insets = metrics.safeArea
    let keys: Rect = frame.inset(
      by: Insets(top: frame.height / 6, leading: safe.leading, bottom: safe.bottom, trailing: safe.trailing),
      isRightToLeft: false)
    let letters: [Double] = Array(repeating: 1, count: 10)
    let rows: [[Double]] = [letters, Array(letters.prefix(9)), [1.5] + letters.prefix(7) + [1.5], [2.5, 5, 2.5]]
    let unit: Double = keys.width / 10
    let height: Double = keys.height / Double(rows.count)
    for (index, row) in rows.enumerated() {
      var x: Double = keys.center.x - unit * row.reduce(0, +) / 2
      for width in row {
        let key = Rect(x: x, y: keys.y + Double(index) * height, width: unit * width, height: height)
        keyboard.items.append(
          .box(
            Box(
              key.outset(x: -unit / 12, y: -height / 10), cornerRadius: 5,
              color: width == 1 || width == 5 ? letter : special)))
        x += key.width
      }
    }
    add(keyboard, clippedTo: frame.intersection(bounds), scrolls: true)
  }

  /// Tints what lies outside the safe area.
  mutating func tintOutside(_ insets: Insets, traits: Traits) {
    let safe: Rect = bounds.inset(by: insets, isRightToLeft: traits.resolvedDirection == .rightToLeft)
    let bands: [Rect] = [
      Rect(x: 0, y: 0, width: size.width, height: safe.y),
      Rect(x: 0, y: safe.maxY, width: size.width, height: size.height - safe.maxY),
      Rect(x: 0, y: safe.y, width: safe.x, height: safe.height),
      Rect(x: safe.maxX, y: safe.y, width: size.width - safe.maxX, height: safe.height),
    ]
    items += bands.filter { !$0.isEmpty }.map { .box(Box($0, color: RGBA(packed: 0xFF2D_554D))) }
  }
}
