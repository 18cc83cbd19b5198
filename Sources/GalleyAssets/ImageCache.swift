/// Keeps decoded images within a budget of bytes, for any number of threads.
package final class ImageCache<Key: Hashable & Sendable>: Sendable {
  private let images: Locked<BoundedCache<Key, Image>>
  /// The least that an image counts for, so that the cache holds at most a thousand. Otherwise a batch with a small QR
  /// code in each row of data would keep them all.
  private let leastCost: Int

  /// Creates a cache of `budget` bytes. The default holds about six photos of 12 megapixels.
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
