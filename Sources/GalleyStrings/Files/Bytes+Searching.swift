import GalleyPlatform

extension [UInt8] {
  /// Where an ASCII character first stands within `range`. This is as fast in a debug build as in a release, which
  /// Swift's own generic search is not.
  func firstIndex(of sign: Unicode.Scalar, in range: Range<Int>) -> Int? {
    precondition(range.lowerBound >= 0 && range.upperBound <= count)
    return withUnsafeBytes { all in
      guard let base = all.baseAddress,
        let found = memchr(base + range.lowerBound, Int32(sign.value), range.upperBound - range.lowerBound)
      else { return nil }
      return UnsafeRawPointer(found) - base
    }
  }
}
