/// The rules that start at each glyph as a tree, in which those that need the same glyphs next share a branch.
///
/// A font may have hundreds of rules that start at a digit. They are read once, and a glyph then rules most out together.
struct RuleTrees: ~Copyable {
  /// The rules that need the same of the glyphs up to some distance from their first.
  struct Node: BitwiseCopyable {
    /// What they need at that distance, and its bit where it has one.
    fileprivate var set: GlyphSet
    fileprivate var bit: UInt64 = 0
    fileprivate var firstChild, nextSibling: IndexOf<Node>?
    /// For a root, the rules that end there, and for its children all theirs. Those without effect are left out.
    fileprivate var lastRule: IndexOf<Link>?
    /// The longest input among the rules whose lookahead ends here.
    fileprivate(set) var inputCount: Int16?

    var isLeaf: Bool { firstChild == nil }
  }

  /// All the rules of one glyph.
  struct Tree: BitwiseCopyable {
    /// The roots of what follows the glyph, and of what comes before it.
    var following, backtrack: IndexOf<Node>
    /// The most glyphs that a rule looks at on each side.
    var before: Int32 = 0
    var after: Int32 = 0
    var hasLigatures: Bool = false
  }

  struct Link: BitwiseCopyable {
    fileprivate var rule: SequenceRule
    fileprivate var previous: IndexOf<Link>?
  }

  private static var longestRule: Int { 256 }

  private(set) var nodes = RowBuffer<Node>()
  private var links = RowBuffer<Link>()
  let sets = GlyphSetBits()
  /// What reading may still cost. Only a broken font uses it up.
  private var steps: Int = 1 << 22

  var byteCount: Int { nodes.byteCount + links.byteCount + sets.byteCount }

  subscript(link: IndexOf<Link>) -> SequenceRule { _read { yield links[link].rule } }

  /// Whether `predicate` holds for a child of `node` that takes one of some glyphs.
  @inline(__always)
  func hasChild(of node: IndexOf<Node>, taking probe: GlyphSetBits.Probe, where predicate: (IndexOf<Node>) -> Bool)
    -> Bool
  {
    var next: IndexOf<Node>? = nodes[node].firstChild
    while let child = next {
      let isTaken: Bool = nodes[child].bit == 0 ? probe.meets(nodes[child].set) : nodes[child].bit & probe.bits != 0
      if isTaken && predicate(child) { return true }
      next = nodes[child].nextSibling
    }
    return false
  }

  @inline(__always)
  func forEachChild(of node: IndexOf<Node>, taking probe: GlyphSetBits.Probe, _ body: (IndexOf<Node>) -> Void) {
    _ = hasChild(of: node, taking: probe) {
      body($0)
      return false
    }
  }

  /// Gives each rule with an effect that does not rule out `next`, which is nil at the end of the text.
  @inline(__always)
  func forEachRule(in tree: Tree, before next: GlyphSetBits.Probe?, _ body: (IndexOf<Link>) -> Void) {
    func forEachRule(at node: IndexOf<Node>) {
      var next: IndexOf<Link>? = nodes[node].lastRule
      while let link = next {
        body(link)
        next = links[link].previous
      }
    }
    forEachRule(at: tree.following)
    if let next { forEachChild(of: tree.following, taking: next, forEachRule) }
  }

  mutating func makeTree() -> Tree {
    Tree(following: nodes.append(Node(set: .all)), backtrack: nodes.append(Node(set: .all)))
  }

  /// Returns false where the rules are too many or too long to follow.
  mutating func add(_ rule: SequenceRule, to tree: inout Tree) -> Bool {
    let stepsForLink: Int = 64
    steps -= stepsForLink
    guard steps > 0, max(rule.backtrack.count, rule.followingCount) <= RuleTrees.longestRule else { return false }
    var node: IndexOf<Node> = tree.backtrack
    for index in 0..<rule.backtrack.count { node = child(of: node, for: rule.backtrack.set(at: index)) }
    node = rule.followingCount == 0 ? tree.following : child(of: tree.following, for: rule.following(0))
    if rule.hasEffect { nodes[node].lastRule = links.append(Link(rule: rule, previous: nodes[node].lastRule)) }
    for index in (0..<rule.followingCount).dropFirst() { node = child(of: node, for: rule.following(index)) }
    nodes[node].inputCount = max(nodes[node].inputCount ?? 0, Int16(rule.input.count))
    tree.before = max(tree.before, Int32(rule.backtrack.count))
    tree.after = max(tree.after, Int32(rule.followingCount))
    tree.hasLigatures = tree.hasLigatures || rule.ligatureGlyph != nil
    return true
  }

  /// It is added if there is none.
  private mutating func child(of parent: IndexOf<Node>, for set: GlyphSet) -> IndexOf<Node> {
    var next: IndexOf<Node>? = nodes[parent].firstChild
    while let child = next {
      steps &-= 1
      if nodes[child].set.isSame(as: set) { return child }
      next = nodes[child].nextSibling
    }
    let stepsForNode: Int = 32
    steps &-= stepsForNode
    let child: IndexOf<Node> = nodes.append(
      Node(set: set, bit: sets.bit(for: set), nextSibling: nodes[parent].firstChild))
    nodes[parent].firstChild = child
    return child
  }
}
