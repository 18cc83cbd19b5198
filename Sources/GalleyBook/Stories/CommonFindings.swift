/// The findings whose cause many cells share, such as a language that is missing. Each cause is told once.
package struct CommonFindings {
  private struct Cause {
    var name: String
    /// The line to print, which describes the finding in the first cell that has this cause.
    var line: String
    var lastCell: String
    var cellCount: Int = 1
  }

  private var causes: [Cause] = []

  package init() {}

  /// Notes that a cell has a cause, of which `line` tells. Returns whether no earlier cell had it.
  @discardableResult
  package mutating func add(_ name: String, of cell: String, line: String) -> Bool {
    guard let index = causes.firstIndex(where: { $0.name == name }) else {
      causes.append(Cause(name: name, line: line, lastCell: cell))
      return true
    }
    if exchange(&causes[index].lastCell, with: cell) != cell { causes[index].cellCount += 1 }
    return false
  }

  /// A line for each cause.
  package var lines: [String] {
    causes.map { $0.line + ($0.cellCount > 1 ? " (\($0.cellCount) cells have \($0.name))" : "") }
  }

}
