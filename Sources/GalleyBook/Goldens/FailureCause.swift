/// What several goldens may have failed for together, such as one colour that became another.
package struct FailureCause: Hashable, Sendable {
  package static let missing = FailureCause(description: "there is no golden")

  package let description: String

  package init(description: String) { self.description = description }

  /// What `accept --cause` calls this cause.
  package var identifier: String {
    String(UInt32(truncatingIfNeeded: FNVHash(description.utf8).value) | 1 << 31, radix: 16)
  }

  /// Puts items with one cause together, in the order of the first of each. One without a cause stands alone.
  package static func groups<Item>(of items: [Item], by cause: (Item) -> FailureCause?) -> [(
    cause: FailureCause?, items: [Item]
  )] {
    var groups: [(cause: FailureCause?, items: [Item])] = []
    var places: [FailureCause: Int] = [:]
    for item in items {
      let own: FailureCause? = cause(item)
      if let place = own.flatMap({ places[$0] }) {
        groups[place].items.append(item)
      } else {
        if let own { places[own] = groups.count }
        groups.append((own, [item]))
      }
    }
    return groups
  }
}
