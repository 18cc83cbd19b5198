/// The rules that start at each glyph as a tree, in which those that need the same glyphs next share a branch.
///
/// A font may have hundreds of rules that start at a digit. They are read once, and a glyph then rules most out together.
struct RuleTrees: ~Copyable {
  /// The rules that need the same of the glyphs up to some distance from their first.
  struct Node: BitwiseCopyable {
    /// What they need at that distance.
    fileprivate var set: GlyphSet
    fileprivate var mask: GlyphSetBits.Mask
    /// Those of all its children in one, and those of its later siblings. Where that is empty, there are none.
    fileprivate var childMask = GlyphSetBits.Mask()
    fileprivate var siblingMask = GlyphSetBits.Mask()
    fileprivate var firstChild: IndexOf<Node> = .first
    fileprivate var nextSibling: IndexOf<Node> = .first
    /// For a root, the rules that end there, and for its children all theirs. Those without effect are left out.
    fileprivate var lastRule: IndexOf<Rule>?
    /// The longest input among the rules whose lookahead ends here.
    fileprivate(set) var inputCount: Int16?

    var isLeaf: Bool { childMask.isEmpty }
  }

  /// All the rules of one glyph.
  struct Tree: BitwiseCopyable {
    /// The roots of what follows the glyph, and of what comes before it.
    var following, backtrack: IndexOf<Node>
    /// The most glyphs that a rule looks at on each side.
    var before: Int16 = 0
    var after: Int16 = 0
    var hasLigatures: Bool = false
  }

  struct Rule: BitwiseCopyable {
    /// What it needs of its neighbours, but for the next one.
    fileprivate var firstStep, endStep: IndexOf<Step>
    fileprivate var previous: IndexOf<Rule>?
    /// How many glyphs after the first it may change.
    var inputCount: Int16
    var ligatureGlyph: GlyphID?
  }

  struct Step: BitwiseCopyable {
    var node: IndexOf<Node>
    var distance: Int32
  }

  private static var mostRules: Int { 8_192 }
  private static var longestRule: Int { 256 }

  private(set) var nodes = BufferOf<Node>()
  private(set) var rules = BufferOf<Rule>()
  private var steps = BufferOf<Step>()
  let sets = GlyphSetBits()
  /// Glyphs with the same rule sets, as all digits may have, share a tree.
  private var numbers = SequenceNumbers()
  private var known = IntegerTable<Tree?>()
  /// What reading may still cost. Past that, HarfBuzz has all text with a glyph whose rules are not read yet.
  private var budget: Int = 1 << 22

  var byteCount: Int {
    nodes.byteCount + rules.byteCount + steps.byteCount + sets.byteCount + numbers.byteCount + known.byteCount
  }

  /// Whether `predicate` holds for a child of `node` that takes one of some glyphs.
  func hasChild(of node: IndexOf<Node>, taking probe: GlyphSetBits.Probe, where predicate: (IndexOf<Node>) -> Bool)
    -> Bool
  {
    var child: IndexOf<Node> = nodes[node].firstChild
    var rest: GlyphSetBits.Mask = nodes[node].childMask
    while rest.overlaps(probe.mask) {
      if takes(child, probe) && predicate(child) { return true }
      rest = nodes[child].siblingMask
      child = nodes[child].nextSibling
    }
    return false
  }

  func forEachChild(of node: IndexOf<Node>, taking probe: GlyphSetBits.Probe, _ body: (IndexOf<Node>) -> Void) {
    _ = hasChild(of: node, taking: probe) {
      body($0)
      return false
    }
  }

  /// Gives each rule with an effect that does not rule out `next`, which is nil at the end of the text.
  func forEachRule(in tree: Tree, before next: GlyphSetBits.Probe?, _ body: (IndexOf<Rule>) -> Void) {
    func forEachRule(at node: IndexOf<Node>) {
      var next: IndexOf<Rule>? = nodes[node].lastRule
      while let rule = next {
        body(rule)
        next = rules[rule].previous
      }
    }
    forEachRule(at: tree.following)
    if let next { forEachChild(of: tree.following, taking: next, forEachRule) }
  }

  /// Whether a rule that does not rule out the next glyph matches. `neighbour` gives what is at a distance from its
  /// first glyph, or nil outside the text.
  func matches(_ rule: IndexOf<Rule>, neighbour: (Int) -> GlyphSetBits.Probe?) -> Bool {
    for step in steps.view.slice(
      from: rules[rule].firstStep, count: rules[rule].firstStep.distance(to: rules[rule].endStep))
    {
      guard let probe = neighbour(Int(step.distance)), takes(step.node, probe) else { return false }
    }
    return true
  }

  /// The tree of some rule sets, each with the index of its subtable. Nil where they are too many or too long to follow.
  mutating func tree(of ruleSets: BufferView<Int, (subtable: IndexOf<LookupSubtable>, rules: RuleSet)>) -> Tree? {
    var number: SequenceNumbers.Number = .empty
    for own in ruleSets {
      numbers.extend(&number, by: UInt32(truncatingIfNeeded: own.subtable.offset))
      numbers.extend(&number, by: own.rules.table.identity)
    }
    if let tree = known[number.key] { return tree }
    var tree: Tree?
    if ruleSets.reduce(0, { $0 + $1.rules.count }) <= RuleTrees.mostRules {
      var made = Tree(following: addNode(for: .all), backtrack: addNode(for: .all))
      if ruleSets.allSatisfy({ $0.rules.allSatisfy { add($0, to: &made) } }) { tree = made }
    }
    known.insert(tree, for: number.key)
    return tree
  }

  private func takes(_ node: IndexOf<Node>, _ probe: GlyphSetBits.Probe) -> Bool {
    nodes[node].mask.overlaps(probe.mask) && (nodes[node].mask.isExact || probe.meets(nodes[node].set))
  }

  private mutating func add(_ rule: SequenceRule, to tree: inout Tree) -> Bool {
    let costOfRule: Int = 64
    budget -= costOfRule
    guard budget > 0, max(rule.backtrack.count, rule.followingCount) <= RuleTrees.longestRule else { return false }
    let firstStep: IndexOf<Step> = steps.endIndex
    var node: IndexOf<Node> = tree.backtrack
    for index in 0..<rule.backtrack.count {
      node = child(of: node, for: rule.backtrack.set(at: index))
      steps.append(Step(node: node, distance: Int32(truncatingIfNeeded: -1 &- index)))
    }
    node = rule.followingCount == 0 ? tree.following : child(of: tree.following, for: rule.following(0))
    let owner: IndexOf<Node> = node
    for index in (0..<rule.followingCount).dropFirst() {
      node = child(of: node, for: rule.following(index))
      steps.append(Step(node: node, distance: Int32(truncatingIfNeeded: 1 &+ index)))
    }
    let inputCount = Int16(rule.input.count)
    if rule.hasEffect {
      nodes[owner].lastRule = rules.append(
        Rule(
          firstStep: firstStep, endStep: steps.endIndex, previous: nodes[owner].lastRule, inputCount: inputCount,
          ligatureGlyph: rule.ligatureGlyph))
    }
    nodes[node].inputCount = max(nodes[node].inputCount ?? 0, inputCount)
    tree.before = max(tree.before, Int16(rule.backtrack.count))
    tree.after = max(tree.after, Int16(rule.followingCount))
    tree.hasLigatures = tree.hasLigatures || rule.ligatureGlyph != nil
    return true
  }

  /// It is added if there is none.
  private mutating func child(of parent: IndexOf<Node>, for set: GlyphSet) -> IndexOf<Node> {
    var child: IndexOf<Node> = nodes[parent].firstChild
    var hasMore: Bool = !nodes[parent].isLeaf
    while hasMore {
      budget &-= 1
      if nodes[child].set.isSame(as: set) { return child }
      hasMore = !nodes[child].siblingMask.isEmpty
      child = nodes[child].nextSibling
    }
    child = addNode(for: set)
    nodes[child].siblingMask = nodes[parent].childMask
    nodes[child].nextSibling = nodes[parent].firstChild
    nodes[parent].firstChild = child
    nodes[parent].childMask.formUnion(nodes[child].mask)
    return child
  }

  private mutating func addNode(for set: GlyphSet) -> IndexOf<Node> {
    let costOfNode: Int = 32
    budget &-= costOfNode
    return nodes.append(Node(set: set, mask: sets.mask(for: set)))
  }
}
