import CFreeType
import GalleyPlatform

/// A FreeType library, for one thread at a time. Its faces are closed with it.
package final class FreeTypeLibrary {
  package let pointer: FT_Library
  private let memory: UnsafeMutablePointer<FT_MemoryRec_> = .allocate(capacity: 1)

  /// Starts FreeType without `FT_Init_FreeType`, which would read `FREETYPE_PROPERTIES` from the environment and so
  /// change pixels.
  package init() throws {
    memory.initialize(
      to: FT_MemoryRec_(
        user: nil, alloc: { _, size in malloc(size) }, free: { _, block in free(block) },
        realloc: { _, _, size, block in realloc(block, size) }))
    var library: FT_Library?
    guard FT_New_Library(memory, &library) == 0, let library else {
      memory.deallocate()
      throw GalleyError(.unavailable, "FreeType could not start")
    }
    FT_Add_Default_Modules(library)
    pointer = library
  }

  deinit {
    FT_Done_Library(pointer)
    memory.deallocate()
  }

  /// Opens a face. `data` must outlive it.
  package func openFace(_ data: FontData, index: Int) -> FT_Face? {
    var face: FT_Face?
    return FT_New_Memory_Face(pointer, data.bytes.baseAddress, data.bytes.count, index, &face) == 0 ? face : nil
  }
}
