/// A barcode, with sharp edges at any size. It is black on white in either appearance, unless it is given other
/// colours.
public struct Barcode: View {
  /// What layout needs of the barcode: its text, and the style that modifiers have set.
  public var node: ViewNode

  /// Creates a barcode of `text`. Its frame includes the blank margin that a scanner needs, unless `hasQuietZone` is
  /// false.
  public init(_ text: String, symbology: Symbology = .qr, color: Color = .black, hasQuietZone: Bool = true) {
    node = ViewNode(content: BarcodeContent(text, symbology: symbology, color: color, hasQuietZone: hasQuietZone))
    node.core.style.background = .white
  }
}
