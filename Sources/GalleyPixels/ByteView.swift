import GalleyPlatform

/// Reads the bytes of a mask or an image, one or several at a time. Debug builds check every offset.
///
/// It is valid for as long as what lent it stays as it is.
@usableFromInline package struct ByteView: BitwiseCopyable {
  /// The address of the first byte, for a C library and for `Canvas`.
  @usableFromInline package let address: UnsafePointer<UInt8>
  @usableFromInline package let count: Int

  @inlinable package init(address: UnsafePointer<UInt8>, count: Int) {
    self.address = address
    self.count = count
  }

  @inlinable package subscript(offset: Int) -> UInt8 { place(offset, length: 1).load(as: UInt8.self) }

  @inlinable package func pixel(at offset: Int) -> Pixel { place(offset, length: 4).loadUnaligned(as: Pixel.self) }
  @inlinable package func packedPixel(at offset: Int) -> UInt32 {
    place(offset, length: 4).loadUnaligned(as: UInt32.self)
  }
  @inlinable package func word(at offset: Int) -> UInt64 { place(offset, length: 8).loadUnaligned(as: UInt64.self) }
  @inlinable package func fourWords(at offset: Int) -> SIMD4<UInt64> {
    place(offset, length: 32).loadUnaligned(as: SIMD4<UInt64>.self)
  }

  @inlinable package func dropFirst(_ length: Int) -> ByteView {
    assert(length >= 0 && length <= count)
    return ByteView(address: address + length, count: count &- length)
  }

  /// The offset of the first `byte` at or after `start`.
  package func firstOffset(of byte: UInt8, from start: Int) -> Int? {
    guard start < count, let found = memchr(address + start, Int32(byte), count - start) else { return nil }
    return UnsafeRawPointer(found) - UnsafeRawPointer(address)
  }

  @inlinable package func hasPrefix(of other: ByteView, count: Int) -> Bool {
    memcmp(place(0, length: count), other.place(0, length: count), count) == 0
  }

  /// A copy of the first bytes.
  package func prefix(_ length: Int) -> [UInt8] {
    Array(UnsafeBufferPointer(start: address, count: min(length, count)))
  }

  @inlinable func place(_ offset: Int, length: Int) -> UnsafeRawPointer {
    assert(offset >= 0 && offset &+ length <= count)
    return UnsafeRawPointer(address + offset)
  }
}

/// Reads and writes the bytes of a mask or an image. Like a `ByteView`, it is valid for as long as what lent it stays
/// as it is.
@usableFromInline package struct ByteWriter: BitwiseCopyable {
  @usableFromInline package let view: ByteView

  @inlinable init(view: ByteView) { self.view = view }

  /// The address of the first byte, for a C library and for `Canvas`.
  @inlinable package var address: UnsafeMutablePointer<UInt8> { UnsafeMutablePointer(mutating: view.address) }

  @inlinable package subscript(offset: Int) -> UInt8 {
    get { view[offset] }
    nonmutating set { place(offset, length: 1).storeBytes(of: newValue, as: UInt8.self) }
  }

  @inlinable package func write(_ pixel: Pixel, at offset: Int) {
    place(offset, length: 4).storeBytes(of: pixel.packed, as: UInt32.self)
  }
  @inlinable package func write(_ color: RGBA, at offset: Int) {
    place(offset, length: 4).storeBytes(of: color, as: RGBA.self)
  }
  @inlinable package func write(_ word: UInt64, at offset: Int) {
    place(offset, length: 8).storeBytes(of: word, as: UInt64.self)
  }

  @inlinable package func fill(_ range: Range<Int>, with byte: UInt8) {
    place(range.lowerBound, length: range.count).initializeMemory(as: UInt8.self, repeating: byte, count: range.count)
  }

  /// Sets the first `count` pixels.
  @inlinable package func fill(with pixel: Pixel, count: Int) { for x in 0..<count { write(pixel, at: x &* 4) } }

  /// Sets the first `count` bytes.
  @inlinable func copy(_ source: ByteView, count: Int) {
    place(0, length: count).copyMemory(from: source.place(0, length: count), byteCount: count)
  }

  @inlinable package func dropFirst(_ length: Int) -> ByteWriter { ByteWriter(view: view.dropFirst(length)) }

  @inlinable func place(_ offset: Int, length: Int) -> UnsafeMutableRawPointer {
    UnsafeMutableRawPointer(mutating: view.place(offset, length: length))
  }
}

extension [UInt8] {
  /// Appends `count` zeros. This function is in GalleyPixels, which is optimised in a debug build too, since in any
  /// other target each byte would cost a call.
  package mutating func appendZeros(_ count: Int) { self += repeatElement(0, count: count) }

  /// Creates an array of `count` bytes, every one of which `fill` must write. It may also write `slack` more, which are
  /// not kept.
  @inline(__always)
  @inlinable package init(count: Int, slack: Int = 0, fill: (ByteWriter) throws -> Void) rethrows {
    try self.init(unsafeUninitializedCapacity: count + slack) { buffer, initialized in
      try fill(ByteWriter(view: ByteView(UnsafeBufferPointer(buffer))))
      initialized = count
    }
  }

  @inlinable package func withByteView<Result>(_ body: (ByteView) throws -> Result) rethrows -> Result {
    try withUnsafeBufferPointer { try body(ByteView($0)) }
  }

  @inlinable package mutating func withByteWriter<Result>(_ body: (ByteWriter) throws -> Result) rethrows -> Result {
    try withUnsafeMutableBufferPointer { try body(ByteWriter(view: ByteView(UnsafeBufferPointer($0)))) }
  }

  package mutating func append(_ bytes: ByteView) {
    self += UnsafeBufferPointer(start: bytes.address, count: bytes.count)
  }

  /// Whether the first `count` pixels are all opaque.
  package func areOpaque(count: Int) -> Bool {
    withByteView { pixels in
      var common: UInt32 = .max
      for index in 0..<count { common &= pixels.packedPixel(at: index &* 4) }
      return Pixel(packed: common).w == 255
    }
  }

  /// Compares the first `count` bytes, which both must have.
  func hasSameStart(as other: [UInt8], count: Int) -> Bool {
    memcmp(self, other, Swift.min(count, self.count, other.count)) == 0
  }
}

extension Pixel {
  /// Creates a pixel from the word that `packedPixel(at:)` reads.
  @inlinable package init(packed: UInt32) { self = unsafeBitCast(packed, to: Pixel.self) }

  @inlinable package var packed: UInt32 { unsafeBitCast(self, to: UInt32.self) }
}

extension ByteView {
  /// Creates a view of an array's buffer, which has an address even when it is empty.
  @inline(__always)
  @inlinable init(_ buffer: UnsafeBufferPointer<UInt8>) {
    self.init(address: buffer.baseAddress.unsafelyUnwrapped, count: buffer.count)
  }
}
