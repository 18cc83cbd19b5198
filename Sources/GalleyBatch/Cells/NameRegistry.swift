/// Gives cells their names, and refuses one that is taken. It keeps nothing for a cell without a name.
package struct NameRegistry {
  /// The line of each name that is taken, by the name's hash, which keeps an entry to a dozen bytes. Among a million
  /// names, two hashes are alike once in 30 million runs.
  private var lines: [Int: Int32] = [:]
  private var namedIndices = RangeSet<Int>()

  private let refusesTwins: Bool

  /// Creates a registry. Without `refusesTwins`, cells may share a name, and nothing is kept.
  package init(refusesTwins: Bool = true) { self.refusesTwins = refusesTwins }

  /// Returns the cell's name, and marks it as taken. Call it for every cell, in order. For a cell that could not be
  /// read, it throws that cell's error.
  package mutating func claim(_ document: Result<CellDocument, any Error>, for cell: RawCell) throws -> String {
    guard refusesTwins else { return try document.get().name ?? NameRegistry.name(at: cell.index) }
    if (try? document.get().name == nil) != true { namedIndices.insert(contentsOf: cell.index..<cell.index + 1) }
    let own: String? = try document.get().name
    let name: String = own ?? NameRegistry.name(at: cell.index)
    if let line = lines.isEmpty ? nil : lines[name.hashValue] {
      throw GalleyError(
        .invalidValue, key: "name",
        "\(name.debugDescription) is already the name of the \(cell.row == nil ? "cell" : "row") on line \(line)")
    }
    guard own != nil else { return name }
    if let index = Int(name), (0..<cell.index).contains(index), !namedIndices.contains(index),
      NameRegistry.name(at: index) == name
    {
      throw GalleyError(
        .invalidValue, key: "name",
        "\(name.debugDescription) is already the name of an earlier cell that has none of its own")
    }
    lines[name.hashValue] = Int32(clamping: cell.line)
    return name
  }

  package static func name(at index: Int) -> String {
    let digits = String(index)
    return String(repeating: "0", count: max(5 - digits.utf8.count, 0)) + digits
  }
}
