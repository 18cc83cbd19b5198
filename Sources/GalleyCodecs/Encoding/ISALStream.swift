import CISAL

/// ISA-L's compressor, driven so that the same input always gives the same bytes. It writes raw deflate blocks.
///
/// Where it has no history, ISA-L on x86-64 hashes its stream's own address in the place of some input, so its matches
/// would differ from one process to the next. So the first byte goes into a stored block, and becomes its history.
struct ISALStream: ~Copyable {
  /// What follows a part of the input.
  enum Ending {
    case more
    /// Blocks that refer to nothing before them, and start on a whole byte.
    case freshStart
    case nothing
  }

  /// The start of a zlib stream of these blocks, with a window of 32 kB.
  static let zlibHeader: [UInt8] = [0x78, 0x01]

  /// The memory of ISA-L's stream. A stored property of the stream's own type would have the compiler spend seven
  /// seconds on code to copy its 80 kB.
  private let memory: UnsafeMutableRawPointer = .allocate(byteCount: MemoryLayout<isal_zstream>.size, alignment: 16)
  private let scratch: UnsafeMutableBufferPointer<UInt8>
  private let block: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: 1 << 17)
  private var hasHistory: Bool = false

  private var stream: UnsafeMutablePointer<isal_zstream> { memory.assumingMemoryBound(to: isal_zstream.self) }

  /// Creates a compressor. The more scratch space it has, the longer its blocks are.
  init(level: UInt32, scratchSize: Int) {
    scratch = .allocate(capacity: scratchSize)
    isal_deflate_init(stream)
    stream.pointee.level = level
    stream.pointee.level_buf = scratch.baseAddress
    stream.pointee.level_buf_size = UInt32(scratchSize)
  }

  deinit {
    memory.deallocate()
    scratch.deallocate()
    block.deallocate()
  }

  var byteCount: Int { MemoryLayout<isal_zstream>.size + scratch.count + block.count }

  mutating func compress(_ input: ArraySlice<UInt8>, before ending: Ending, into output: inout [UInt8]) {
    var rest: ArraySlice<UInt8> = input
    if !hasHistory {
      isal_deflate_reset(stream)
      if var first = rest.popFirst() {
        // A block that is stored and is not the last, with its length of 1 and that length's complement.
        output += [0, 1, 0, 0xFE, 0xFF, first]
        isal_deflate_set_dict(stream, &first, 1)
      }
    }
    hasHistory = ending == .more && (hasHistory || !input.isEmpty)
    rest.withUnsafeBufferPointer { rest in
      stream.pointee.next_in = UnsafeMutablePointer(mutating: rest.baseAddress)
      stream.pointee.avail_in = UInt32(rest.count)
      stream.pointee.end_of_stream = ending == .nothing ? 1 : 0
      stream.pointee.flush = UInt16(ending == .freshStart ? FULL_FLUSH : NO_FLUSH)
      // ISA-L returns once it has taken all of the input, or has filled the block.
      repeat {
        stream.pointee.next_out = block.baseAddress
        stream.pointee.avail_out = UInt32(block.count)
        isal_deflate(stream)
        let written = UnsafeBufferPointer(start: block.baseAddress, count: block.count - Int(stream.pointee.avail_out))
        // The few bytes that end a small file must not cost a copy of it.
        if ending == .nothing && output.count < 4_096 { output.reserveCapacity(output.count + written.count + 32) }
        output += written
      } while stream.pointee.avail_out == 0
    }
  }
}
