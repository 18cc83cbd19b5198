import GalleyPlatform
import Synchronization

/// The coverage of glyphs, shared by all threads, so that each is rasterised once and takes the CPU's cache once.
///
/// A mask is never moved or changed, so a thread that knows its place reads it without a lock. A store that is full
/// is replaced as a whole.
final class MaskStore: @unchecked Sendable {
  /// Where a mask is, and its box from the glyph's origin.
  struct Entry: BitwiseCopyable {
    fileprivate var start: UnsafePointer<UInt8>
    fileprivate var left, top, right, bottom: Int16

    var area: PixelRect { PixelRect(left: Int(left), top: Int(top), right: Int(right), bottom: Int(bottom)) }

    /// The rows of the mask, followed by `Bitmap.slack`. They last as long as the store.
    var rows: ByteView { ByteView(address: start, count: area.width &* area.height &+ Bitmap.slack) }
  }

  /// A font at a size in pixels, filled or stroked.
  struct Strike: Hashable {
    var variant: FontVariant
    var size, stroke: Double
  }

  private struct Index: ~Copyable {
    var strikes: [Strike: Int] = [:]
    var entries = IntegerTable<Entry>(capacity: 256)
    var used: Int = 0

    var byteCount: Int { used + entries.byteCount + 128 * strikes.count }
  }

  let identifier: Int = uniqueIdentifier()
  private let capacity: Int
  private let memory: UnsafeMutablePointer<UInt8>
  private let index: Locked<Index> = Locked(Index())
  private let hasRefused: Atomic<Bool> = Atomic(false)

  /// Creates a store, and allocates all its memory at once. What is never written to costs nothing.
  init(capacity: Int) {
    self.capacity = capacity
    memory = .allocate(capacity: capacity)
    // Without huge pages, each read at random misses the TLB. The start of the memory keeps small pages, so that a
    // process which draws only a few cells does not pay for a huge one.
    let start: UInt = (UInt(bitPattern: memory) + 0x7_FFFF) & ~0xFFFF
    if capacity > 4 << 20 { madvise(UnsafeMutableRawPointer(bitPattern: start), capacity - 0x8_0000, MADV_HUGEPAGE) }
  }

  deinit { memory.deallocate() }

  var byteCount: Int { index.withLock { $0.byteCount } }
  var isFull: Bool { hasRefused.load(ordering: .relaxed) }

  /// The number that stands for `strike` in keys.
  func number(of strike: Strike) -> Int {
    index.withLock { index in
      let number: Int = index.strikes[strike] ?? index.strikes.count
      index.strikes[strike] = number
      if index.byteCount > capacity { hasRefused.store(true, ordering: .relaxed) }
      return number
    }
  }

  subscript(key: UInt64) -> Entry? { index.withLock { $0.entries[key] } }

  /// Keeps a copy of `mask`, which ends with `Bitmap.slack`, or returns nil if there is no room.
  func add(_ mask: [UInt8], in area: PixelRect, for key: UInt64) -> Entry? {
    // Only a broken font has a glyph a hundred ems from its origin.
    guard let left = Int16(exactly: area.left), let top = Int16(exactly: area.top),
      let right = Int16(exactly: area.right), let bottom = Int16(exactly: area.bottom)
    else { return nil }
    return index.withLock { index in
      guard index.byteCount + mask.count <= capacity else {
        hasRefused.store(true, ordering: .relaxed)
        return nil
      }
      let entry = Entry(start: memory + index.used, left: left, top: top, right: right, bottom: bottom)
      (memory + index.used).initialize(from: mask, count: mask.count)
      index.used += mask.count
      index.entries.insert(entry, for: key)
      return entry
    }
  }
}
