/// How a string is stored: the bytes of a short one, and where those of a long one are.
///
/// Two strings that are stored alike are equal, provided that the first is still alive, so that its memory has not been
/// reused. Equal strings may be stored differently.
struct StringStorage: Equatable, BitwiseCopyable {
  private let first, second: UInt64

  init(_ string: String?) {
    (first, second) = string == nil ? (0, 0) : unsafeBitCast(string, to: (UInt64, UInt64).self)
  }

  /// The first bytes of a short string, and the length of a long one.
  var roughHash: UInt64 { first }
  var hash: UInt64 { first ^ second }
}
