/// A kind of barcode.
public enum Symbology: String, CaseIterable, Sendable {
  /// A QR code, of any text.
  case qr
  /// The bars on parcels, of Latin-1 text.
  case code128
  /// The bars on goods in shops, of 12 digits, or of 13 with the check digit.
  case ean13
  /// A Data Matrix, of any text.
  case dataMatrix
  /// An Aztec code, of any text.
  case aztec
  /// A PDF417 code, of any text.
  case pdf417
}
