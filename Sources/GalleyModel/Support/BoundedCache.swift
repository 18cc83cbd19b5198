/// A cache of values up to a total cost. When it is full it drops values at random, so that work which cycles through
/// slightly more than fits still finds most of its values. Dropping the oldest, or all, would leave it none.
package struct BoundedCache<Key: Hashable, Value> {
  private let budget: Int
  private var entries: [Key: (value: Value, cost: Int)] = [:]
  private var keys: [Key] = []
  private var seed: UInt64 = 1
  package private(set) var cost: Int = 0

  package init(budget: Int) { self.budget = budget }

  package subscript(key: Key) -> Value? { entries[key]?.value }

  /// Adds a value for a key that has none, dropping others to make room. It is kept even if it alone is over the
  /// budget.
  package mutating func insert(_ value: Value, cost own: Int, for key: Key) {
    guard entries[key] == nil else { return }
    while cost + own > budget && !keys.isEmpty {
      seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      keys.swapAt(Int(seed >> 33) % keys.count, keys.count - 1)
      cost -= entries.removeValue(forKey: keys.removeLast())?.cost ?? 0
    }
    entries[key] = (value, own)
    keys.append(key)
    cost += own
  }
}
