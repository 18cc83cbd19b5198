/// A way out of some consecutive glyphs: a node of the rules that start at one of them, and whose next glyph on one
/// side may be the first outside them.
struct Door: BitwiseCopyable {
  var node: IndexOf<RuleTrees.Node>
  /// How many glyphs lie between the glyph that the rules start at and the next one that they test.
  var depth: Int32
}

extension RuleTrees {
  private static var mostDoors: Int { 512 }

  /// Appends the doors on one side of some glyphs, whose rules are `trees`. Returns false if they are too many.
  ///
  /// A rule may take more of their `own` glyphs before it leaves, so a door may be at any depth below `length`, which
  /// is the most glyphs that they are at any time.
  func addDoors(
    of trees: ValuesOf<Tree>, forward: Bool, through own: GlyphSetBits.Probe, length: Int,
    to doors: inout BufferOf<Door>
  ) -> Bool {
    let first: IndexOf<Door> = doors.endIndex
    for tree in trees { add(Door(node: forward ? tree.following : tree.backtrack, depth: 0), to: &doors) }
    var next: IndexOf<Door> = first
    while next < doors.endIndex && first.distance(to: doors.endIndex) <= RuleTrees.mostDoors {
      addDoors(after: doors[next], through: own, length: length, to: &doors)
      next = next.next
    }
    return next == doors.endIndex
  }

  /// Appends the doors that the rules at `door` come to by taking one of the glyphs `own`.
  func addDoors(after door: Door, through own: GlyphSetBits.Probe, length: Int, to doors: inout BufferOf<Door>) {
    guard Int(door.depth) + 1 < length else { return }
    forEachChild(of: door.node, taking: own) { add(Door(node: $0, depth: door.depth + 1), to: &doors) }
  }

  /// Appends `door`, unless all of its rules end there.
  func add(_ door: Door, to doors: inout BufferOf<Door>) { if !nodes[door.node].isLeaf { doors.append(door) } }
}
