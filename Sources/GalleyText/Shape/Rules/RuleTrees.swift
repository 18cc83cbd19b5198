/// Holds the rules that start at each glyph as trees, in which rules that need the same glyphs next share a branch.
///
/// A font may have hundreds of rules that start at a digit. They are read once, and one neighbour then rules most of
/// them out together. `RuleIndex` has the trees built, `PairRules` matches them against a text, and `WindowFinder`
/// and `SeamRules` walk them to see how far a rule can reach. A tree says only where a rule could apply. Applying it is
/// always left to HarfBuzz.
struct RuleTrees: ~Copyable {
  /// One step along a tree. It stands for the rules that need the same sets of glyphs, up to some distance from the
  /// glyph that they start at. That distance is the node's depth.
  struct Node: BitwiseCopyable {
    /// The glyphs that the node's rules accept at its distance.
    fileprivate var set: GlyphSet
    fileprivate var mask: GlyphSetBits.Mask
    /// The union of the masks of the node's children, and that of its later siblings, so that a search can stop early.
    /// An empty mask means that there are no such nodes.
    fileprivate var childMask = GlyphSetBits.Mask()
    fileprivate var siblingMask = GlyphSetBits.Mask()
    fileprivate var firstChild: IndexOf<Node> = .first
    fileprivate var nextSibling: IndexOf<Node> = .first
    /// The head of a list of rules, linked by `Rule.previous`. The root of `following` lists the rules that need no
    /// glyph after their first, and each child of it all the rules that pass through that child. Rules without effect
    /// are left out.
    fileprivate var lastRule: IndexOf<Rule>?
    /// The largest `Rule.inputCount` among the rules whose last glyph this node takes, or nil if no rule ends here.
    fileprivate(set) var inputCount: Int16?

    var isLeaf: Bool { childMask.isEmpty }
  }

  /// All the rules that start at one glyph, as one tree for each side of it.
  struct Tree: Equatable, BitwiseCopyable {
    /// The roots of the tree for the glyphs that follow the first one, and of the tree for those that come before it.
    var following, backtrack: IndexOf<Node>
    /// The most glyphs that a rule looks at on each side.
    var before: Int16 = 0
    var after: Int16 = 0
    var hasLigatures: Bool = false
  }

  /// One rule that has an effect, in a form that can be matched by itself.
  struct Rule: BitwiseCopyable {
    /// The range of `steps` that says what the rule needs of its neighbours. The glyph just after the first has no
    /// step, since the node that lists the rule has tested it.
    fileprivate var firstStep, endStep: IndexOf<Step>
    fileprivate var previous: IndexOf<Rule>?
    /// How many glyphs after the first the rule may change.
    var inputCount: Int16
    var ligatureGlyph: GlyphID?
  }

  /// One condition of a rule: the glyph at `distance` from its first, which is negative before it, must be in the set
  /// of `node`.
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
  /// Numbers each list of rule sets, so that glyphs with the same ones, as all digits may have, share a tree.
  private var numbers = SequenceNumbers()
  private var known = IntegerTable<Tree?>()
  /// How much more work may go into building trees. Once it is spent, HarfBuzz shapes any stretch with a glyph whose
  /// rules have not been read yet.
  private var budget: Int = 1 << 22

  var byteCount: Int {
    nodes.byteCount + rules.byteCount + steps.byteCount + sets.byteCount + numbers.byteCount + known.byteCount
  }

  /// Whether `predicate` holds for any child of `node` whose set has one of the probe's glyphs.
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

  /// Calls `body` with each rule of `tree` that has an effect, and that accepts `next` after its first glyph or needs
  /// no glyph there. `next` is nil at the end of the text.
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

  /// Whether a rule that `forEachRule` gave matches the rest of its neighbours too. `neighbour` gives the glyph at a
  /// distance from the rule's first, or nil outside the text.
  func matches(_ rule: IndexOf<Rule>, neighbour: (Int) -> GlyphSetBits.Probe?) -> Bool {
    for step in steps.view.slice(
      from: rules[rule].firstStep, count: rules[rule].firstStep.distance(to: rules[rule].endStep))
    {
      guard let probe = neighbour(Int(step.distance)), takes(step.node, probe) else { return false }
    }
    return true
  }

  /// Returns the tree of some rule sets, building it on first use, or nil if the rules are too many or too long to
  /// follow. Each set comes with the index of its subtable.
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

  /// Adds `rule` to both sides of `tree`. Returns false if the rule is too long, or the budget is spent.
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

  /// Returns the child of `parent` for `set`, adding one if there is none.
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
