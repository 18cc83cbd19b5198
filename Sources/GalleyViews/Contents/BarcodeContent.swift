/// A barcode. Its view should have a light background, whatever the appearance, since few scanners read any other.
package struct BarcodeContent: ViewContent {
  private let text: String
  private let symbology: Symbology
  private let color: Color
  private let hasQuietZone: Bool

  /// Creates a barcode. Without `hasQuietZone`, its bars reach the edges of the content.
  package init(_ text: String, symbology: Symbology, color: Color, hasQuietZone: Bool) {
    self.text = text
    self.symbology = symbology
    self.color = color
    self.hasQuietZone = hasQuietZone
  }

  /// What errors call the view, which in a document is its key.
  package var displayName: String = "Barcode"

  package func makeLayout(in context: LayoutContext) throws -> any ContentLayout {
    try withKey(displayName) {
      var shape: BarcodeShape = try withKey("code") { try BarcodeEncoder.shape(of: text, as: symbology) }
      if !hasQuietZone { shape.quietZone = 0 }
      context.hasBarcodes = true
      return BarcodeLayout(shape, color: try color.resolved(for: context.traits, key: "color"))
    }
  }
}

/// Sizes a barcode. It never gives way to other views, since it could then not be scanned.
private final class BarcodeLayout: ContentLayout {
  /// The height in points of bars whose view sets none.
  private static let barHeight: Double = 48

  private let shape: BarcodeShape
  private let color: RGBA

  init(_ shape: BarcodeShape, color: RGBA) {
    self.shape = shape
    self.color = color
  }

  var nature: ContentNature {
    var nature = ContentNature()
    nature.aspect = shape.height.map { shape.width / $0 }
    nature.showsWhole = nature.aspect != nil
    return nature
  }

  /// A square module is 3 points wide, and a taller one is 1.
  func widths(in room: HeightRoom) -> Widths { Widths(fixed: shape.width * (shape.rowHeight == 1 ? 3 : 1)) }

  func height(atWidth width: Double, limit: Double) -> Double {
    shape.height.map { width * $0 / shape.width } ?? BarcodeLayout.barHeight
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) {
    drawing.items.append(.figure(Drawing.Figure(.barcode(shape), in: frame, color: color)))
  }
}
