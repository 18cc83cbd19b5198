/// Decoded images by name. Past 256 MB it starts again.
package final class ImageCache: Sendable {
  private static let budget: Int = 256 << 20

  private let state: Locked<(images: [String: Image], byteCount: Int)> = Locked(([:], 0))

  package init() {}

  package func image(named name: String, load: () throws -> Image) rethrows -> Image {
    if let known = state.withLock({ $0.images[name] }) { return known }
    let image: Image = try load()
    state.withLock { state in
      if state.byteCount > ImageCache.budget { state = ([:], 0) }
      state.images[name] = image
      state.byteCount += image.pixels.bytes.count + name.utf8.count
    }
    return image
  }
}
