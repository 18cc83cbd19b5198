/// Scaled images and backdrops that all threads share, so that each is drawn once.
final class TileCache: Sendable {
  struct Key: Hashable {
    var width, height: Int
    var image: Int?
    var crop: Rect?
    var sampling: Image.Sampling?
    var tint: RGBA?
    var gradient: ResolvedGradient?
  }

  private let budget: Int
  private let tiles: Locked<BoundedCache<Key, Bitmap>>

  init(budget: Int) {
    self.budget = budget
    tiles = Locked(BoundedCache(budget: budget))
  }

  var byteCount: Int { tiles.withLock { $0.cost } }

  func hasRoom(for rect: PixelRect) -> Bool { 4 * rect.area + 256 <= Double(budget) }

  func tile(for key: Key, make: () throws -> Bitmap) rethrows -> Bitmap {
    if let known = tiles.withLock({ $0[key] }) { return known }
    let tile: Bitmap = try make()
    tiles.withLock { $0.insert(tile, cost: tile.bytes.count + 256 - Bitmap.slack, for: key) }
    return tile
  }
}
