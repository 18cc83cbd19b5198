/// Decoded images.
package final class ImageCache<Key: Hashable & Sendable>: Sendable {
  private let images: Locked<BoundedCache<Key, Image>>
  /// It holds at most a thousand, or a batch with a small code on each row would keep them all.
  private let leastCost: Int

  /// The default holds about six photos of 12 megapixels.
  package init(budget: Int = 300_000_000) {
    images = Locked(BoundedCache(budget: budget))
    leastCost = budget / 1_000
  }

  package func image(named key: Key, keyCost: Int = 0, load: () throws -> Image) rethrows -> Image {
    if let known = images.withLock({ $0[key] }) { return known }
    let image: Image = try load()
    images.withLock { $0.insert(image, cost: max(image.byteCount + keyCost, leastCost), for: key) }
    return image
  }
}
