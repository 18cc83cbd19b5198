/// Finds the boxes and images under a point, without looking at all of them.
///
/// Each is kept in a grid whose squares are just wide and tall enough for it, and so is in at most four squares.
struct BackdropIndex {
  private struct Square: Hashable {
    var grid: Grid
    var column, row: Int
  }

  private struct Grid: Hashable {
    var width, height: Double

    func square(at point: Point) -> Square {
      Square(grid: self, column: Int((point.x / width).rounded(.down)), row: Int((point.y / height).rounded(.down)))
    }
  }

  /// How many leaves of one grid are looked at under a point. Hardly anything shows through more layers than this.
  private static let deepest: Int = 32

  private var leaves: [(leaf: Drawing.Leaf, frame: Rect)] = []
  private var grids: Set<Grid> = []
  private var squares: [Square: [Int]] = [:]

  var isEmpty: Bool { leaves.isEmpty }

  /// Puts a leaf in front of the others, if it is of a kind that covers what is behind it.
  mutating func add(_ leaf: Drawing.Leaf) {
    switch leaf.item {
    case .box, .gradient, .image: break
    default: return
    }
    guard let frame = leaf.inkBounds, !frame.isEmpty else { return }
    let grid = Grid(width: max(frame.width, 8).binade * 2, height: max(frame.height, 8).binade * 2)
    let corners: [Point] = [frame.x, frame.maxX].flatMap { x in [frame.y, frame.maxY].map { Point(x: x, y: $0) } }
    for square in Set(corners.map(grid.square)) { squares[square, default: []].append(leaves.count) }
    grids.insert(grid)
    leaves.append((leaf, frame))
  }

  /// The boxes, gradients and images under `point`, from the front.
  func leaves(at point: Point) -> [Drawing.Leaf] {
    var found: [Int] = []
    for grid in grids {
      var count: Int = 0
      for index in (squares[grid.square(at: point)] ?? []).reversed()
      where leaves[index].frame.contains(point) && leaves[index].leaf.clip.contains(point) {
        found.append(index)
        count += 1
        if count == BackdropIndex.deepest { break }
      }
    }
    return found.sorted(by: >).map { leaves[$0].leaf }
  }
}
