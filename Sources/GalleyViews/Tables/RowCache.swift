/// The drawings of a table's rows, which copies of the table share.
final class RowCache: Sendable {
  /// All that a row's drawing depends on, beside the row.
  struct Setting: Hashable, Sendable {
    var width: Double
    var traits: Traits
    var style: Table.Style
    var renderer: Int
  }

  struct Key: Hashable, Sendable {
    var row: Int
    var role: TableArranger.Role
  }

  private static let mostSettings: Int = 8
  private static let spareRows: Int = 1_024

  /// The drawings for each setting, with the most recently used setting last.
  private let settings: Locked<[(setting: Setting, drawings: [Key: Drawing])]> = Locked([])

  func drawing(for key: Key, in setting: Setting) -> Drawing? {
    settings.withLock { $0.last { $0.setting == setting }?.drawings[key] }
  }

  /// Keeps the drawings that a layout used, and older ones until there are too many.
  func keep(_ used: [Key: Drawing], in setting: Setting) {
    settings.withLock { settings in
      var drawings: [Key: Drawing] =
        settings.firstIndex { $0.setting == setting }.map { settings.remove(at: $0).drawings } ?? [:]
      drawings.merge(used) { $1 }
      settings.append((setting, drawings.count > used.count + RowCache.spareRows ? used : drawings))
      if settings.count > RowCache.mostSettings { settings.removeFirst() }
    }
  }
}
