import CISAL
import CZlib

/// Writes zlib streams: with ISA-L for speed, and with zlib for size.
enum Deflate {
  /// Appends the compressed form of the first `count` bytes of `input`.
  static func compress(_ input: [UInt8], count: Int, _ compression: PNGCompression, into output: inout [UInt8]) {
    // Stored blocks, at worst. Pages that are never written to cost nothing.
    let capacity: Int = count + count / 1_000 + 1_024
    let buffer: UnsafeMutablePointer<UInt8> = .allocate(capacity: capacity)
    defer { buffer.deallocate() }
    var length: Int? =
      compression == .fast ? compressQuickly(input, count: count, into: buffer, capacity: capacity) : nil
    if length == nil {
      var written = uLongf(capacity)
      compress2(buffer, &written, input, uLong(count), Z_BEST_COMPRESSION)
      length = Int(written)
    }
    output += UnsafeBufferPointer(start: buffer, count: length ?? 0)
  }

  private static func compressQuickly(
    _ input: [UInt8], count: Int, into buffer: UnsafeMutablePointer<UInt8>, capacity: Int
  ) -> Int? {
    let scratchSize: Int = 320 << 10
    let stream: UnsafeMutablePointer<isal_zstream> = .allocate(capacity: 1)
    let scratch: UnsafeMutablePointer<UInt8> = .allocate(capacity: scratchSize)
    defer {
      stream.deallocate()
      scratch.deallocate()
    }
    return input.withUnsafeBufferPointer { input in
      isal_deflate_stateless_init(stream)
      stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
      stream.pointee.avail_in = UInt32(count)
      stream.pointee.next_out = buffer
      stream.pointee.avail_out = UInt32(capacity)
      stream.pointee.level = 2
      stream.pointee.level_buf = scratch
      stream.pointee.level_buf_size = UInt32(scratchSize)
      stream.pointee.gzip_flag = UInt16(IGZIP_ZLIB)
      stream.pointee.end_of_stream = 1
      return isal_deflate_stateless(stream) == COMP_OK ? Int(stream.pointee.total_out) : nil
    }
  }
}
