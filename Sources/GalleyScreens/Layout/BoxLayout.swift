/// Solves a box's constraints together with the sizes that its views ask for.
final class BoxLayout: ContentLayout {
  private typealias Frame = ConstraintSystem.Frame

  /// The priorities of what a box adds to its constraints.
  private enum Level {
    /// The priority of the size that the box is given. It is above all others but not required, and is checked
    /// afterwards, since a size that came from rounded numbers must not be a conflict.
    static let givenSize: Int = 2_000
    /// The priority of the sizes that a nested box's own required constraints allow.
    static let innerRange: Int = 1_500
    static let aspect: Int = 700
    /// How far above its resistance a view holds its narrowest width, so that a word is split only after every view of
    /// the same resistance has wrapped.
    static let aboveResistance: Int = 10
    static let narrowestSize: Int = Priority.high.value + aboveResistance / 2
    static let smallestSize: Int = 50
    static let defaultPosition: Int = 0
  }

  private struct Solution {
    var size: Size
    /// The views' frames, from the box's top leading corner.
    var frames: [Rect]
  }

  private let views: [NodeLayout]
  private let constraints: [Constraint]
  private let context: LayoutContext
  let nature: ContentNature
  private let boxes: [ViewBox]
  private let usesSafeArea: Bool
  private var safeArea: Insets = .zero
  private var base: ConstraintSystem?
  private var measured: (pass: Int, solution: Solution)?

  init(views: [NodeLayout], constraints: [Constraint], in context: LayoutContext) {
    self.views = views
    self.constraints = constraints
    self.context = context
    boxes = views.map { ViewBox($0) }
    nature = ContentNature(scrolls: views.contains(where: \.scrolls))
    usesSafeArea = constraints.lazy.flatMap(\.relations).flatMap { [$0.left, $0.right] }.contains {
      if case .safeArea = $0.owner { true } else { false }
    }
  }

  func widths(in room: HeightRoom) throws -> Widths {
    Widths(
      natural: try solve(width: nil, height: nil).size.width,
      narrowest: try solve(width: nil, height: nil, shrinking: Level.narrowestSize).size.width,
      least: try range(atWidth: nil).lowerBound)
  }

  func height(atWidth width: Double, limit: Double) throws -> Double { try fittedSolution(width: width).size.height }

  /// The baselines at the height that the box asks for.
  func baselines(in size: Size, isHeightDefinite: Bool) throws -> Baselines? {
    try Baselines.ofText(
      in: zip(views, fittedSolution(width: size.width).frames).map { PlacedView($0, in: $1, isHeightDefinite: true) })
  }

  func place(in frame: Rect, _ placement: Placement, on drawing: inout Drawing) throws {
    let insets: Insets = usesSafeArea ? placement.insets(of: frame, isRightToLeft: context.isRightToLeft) : .zero
    if insets != safeArea {
      let wasMeasured: Bool = base != nil
      safeArea = insets
      base = nil
      measured = nil
      if wasMeasured && context.pass < LayoutContext.mostPasses {
        context.needsAnotherPass = true
        return
      }
    }
    let size = Size(width: frame.width, height: frame.height)
    let solution: Solution =
      try measured.flatMap { $0.pass == context.pass && $0.solution.size == size ? $0.solution : nil }
      ?? solve(width: size.width, height: size.height)
    var inner: Placement = placement
    inner.isHeightDefinite = true
    for (view, own) in zip(views, solution.frames) {
      try view.place(in: context.frame(of: own, in: frame), inner, on: &drawing)
    }
  }

  func range(atWidth width: Double?) throws -> ClosedRange<Double> {
    var system: ConstraintSystem = try baseSystem()
    guard let width else { return try system.range(of: Frame(index: 0).width, at: Level.innerRange - 1) }
    let frames: [Rect] = try fittedSolution(width: width).frames
    try system.add(Frame(index: 0).width, .equal, width, priority: Level.givenSize)
    for index in views.indices {
      try addRange(boxes[index].range(atWidth: frames[index].width), for: Frame(index: index + 1).height, to: &system)
    }
    return try system.range(of: Frame(index: 0).height, at: Level.innerRange - 1)
  }

  private func fittedSolution(width: Double) throws -> Solution {
    if let measured, measured.pass == context.pass, measured.solution.size.width == width { return measured.solution }
    let solution: Solution = try solve(width: width, height: nil)
    measured = (context.pass, solution)
    return solution
  }

  private func addRange(_ range: ClosedRange<Double>, for side: LinearExpression, to system: inout ConstraintSystem)
    throws
  {
    if range.lowerBound > 0 { try system.add(side, .atLeast, range.lowerBound, priority: Level.innerRange) }
    if range.upperBound < Limits.extent.upperBound / 2 {
      try system.add(side, .atMost, range.upperBound, priority: Level.innerRange)
    }
  }

  /// Solves for the box's size and its views' frames. Heights follow from widths. A width that follows from a height,
  /// as in an aspect ratio, takes further rounds.
  private func solve(width: Double?, height: Double?, shrinking: Int = Level.smallestSize, isStrict: Bool = false)
    throws
    -> Solution
  {
    var system: ConstraintSystem = try baseSystem()
    let box = Frame(index: 0)
    for (side, given, name, whenFree) in [
      (box.width, width, "wide", shrinking), (box.height, height, "tall", Level.smallestSize),
    ] {
      try system.add(
        side, .equal, given ?? 0,
        priority: given == nil ? whenFree : isStrict ? nil : Level.givenSize,
        meaning: "parent is \(given?.plain ?? "") \(name)")
    }
    for index in views.indices { try addWidths(of: index, to: &system) }
    var solution: Solution = solution(for: try system.solve())
    for _ in 0..<16 {
      var whole: ConstraintSystem = system
      for index in views.indices { try addHeight(of: index, width: solution.frames[index].width, to: &whole) }
      let widths: [Double] = solution.frames.map(\.width)
      solution = self.solution(for: try whole.solve())
      if solution.frames.map(\.width) == widths { break }
    }
    let error: Double = max(
      abs(solution.size.width - (width ?? solution.size.width)),
      abs(solution.size.height - (height ?? solution.size.height)))
    return error < 0.01 || isStrict ? solution : try solve(width: width, height: height, isStrict: true)
  }

  private func solution(for values: [Double]) -> Solution {
    let box: Rect = Frame(index: 0).rect(for: values)
    return Solution(
      size: Size(width: box.width, height: box.height),
      frames: views.indices.map { Frame(index: $0 + 1).rect(for: values) })
  }

  /// The user's constraints and fixed sizes, and what holds for every rectangle.
  private func baseSystem() throws -> ConstraintSystem {
    if let base { return base }
    var system = ConstraintSystem(viewCount: views.count)
    for index in 0...views.count {
      let frame: Frame = Frame(index: index)
      let node: LayoutNode? = index == 0 ? nil : views[index - 1].node
      let box: ViewBox? = index == 0 ? nil : boxes[index - 1]
      for (side, fixed, name) in [
        (frame.width, box?.fixedWidth, "width"), (frame.height, box?.fixedHeight, "height"),
      ] {
        try system.add(
          side, fixed == nil ? .atLeast : .equal, fixed ?? 0,
          meaning: "\(node?.displayName ?? "parent").\(name) \(fixed.map { "== " + $0.plain } ?? ">= 0")")
      }
      if index == 0 { for position in [frame.x, frame.y] { try system.add(position, .equal, 0) } }
    }
    let indices: [Int: [Int]] = Dictionary(grouping: views.indices) { views[$0].node.identifier }
    for constraint in constraints {
      try system.add(constraint, safeArea: safeArea) { node in
        guard let found = indices[node.identifier], found.count == 1 else {
          let place: String =
            indices[node.identifier] == nil ? "is not directly in the box" : "is in the box more than once"
          throw GalleyError(.invalidValue, "\(node.displayName) \(place)")
        }
        return found[0] + 1
      }
    }
    for (index, view) in boxes.enumerated() {
      let frame = Frame(index: index + 1)
      if view.fixedWidth == nil { try addRange(view.range(), for: frame.width, to: &system) }
      if let aspect = view.aspect {
        try system.add(frame.width + frame.height * -aspect, .equal, 0, priority: Level.aspect)
      }
      for position in [frame.x, frame.y] { try system.add(position, .equal, 0, priority: Level.defaultPosition) }
    }
    base = system
    return system
  }

  private func addWidths(of index: Int, to system: inout ConstraintSystem) throws {
    guard boxes[index].fixedWidth == nil else { return }
    let width: LinearExpression = Frame(index: index + 1).width
    let widths: Widths = try boxes[index].widths()
    try addSize(width, widths.natural, of: index, to: &system)
    if let resistance = try views[index].node.resistance.level(key: "resistance"), widths.narrowest > 0 {
      try system.add(width, .atLeast, widths.narrowest, priority: resistance + Level.aboveResistance)
    }
  }

  private func addHeight(of index: Int, width: Double, to system: inout ConstraintSystem) throws {
    let frame: Frame = Frame(index: index + 1)
    let view: NodeLayout = views[index]
    // A table whose height is constrained must not be asked for the height of all its rows.
    let allowed: ClosedRange<Double>? =
      try view.scrolls && context.showsWholeContent ? base?.range(of: frame.height, at: Level.givenSize) : nil
    let box: ViewBox = boxes[index]
    let given: Double? = allowed.flatMap { $0.upperBound == $0.lowerBound ? $0.lowerBound : nil }
    let height: Double = try given ?? box.height(atWidth: width)
    if box.fixedHeight == nil {
      if box.aspect == nil { try addSize(frame.height, height, of: index, to: &system) }
      try addRange(box.range(atWidth: width), for: frame.height, to: &system)
    }
    let found: Baselines? =
      try given == nil ? view.baselines(in: Size(width: width, height: height), isHeightDefinite: true) : nil
    let baselines: Baselines? = found?.areOfText == true ? found : nil
    let drift: Double = baselines == nil ? 1 : view.nature.baselineDrift
    let origin: LinearExpression = (frame.y + frame.height * drift) * -1
    for (baseline, own) in [(frame.firstBaseline, baselines?.first), (frame.lastBaseline, baselines?.last)] {
      try system.add(
        baseline + origin, .equal, (own ?? height) - drift * height,
        meaning: "the baselines of \(self.views[index].node.displayName)")
    }
  }

  /// Adds a view's resistance and hugging for one side. Among equal priorities, the largest view shrinks first and the
  /// last one grows first.
  private func addSize(_ side: LinearExpression, _ size: Double, of index: Int, to system: inout ConstraintSystem)
    throws
  {
    let node: LayoutNode = views[index].node
    try system.add(
      side, .atLeast, size, priority: node.resistance.level(key: "resistance"), weight: 1 + 1 / (1 + size),
      meaning: "\(node.displayName) resists being under \(size.plain)")
    let yields: Bool = node.hugging == .low && (views[index].scrolls || node.style.expands)
    try system.add(
      side, .atMost, size, priority: node.hugging.level(key: "hugging").map { yields ? $0 - 1 : $0 },
      weight: 2 - Double(index) / Double(views.count), meaning: "\(node.displayName) hugs \(size.plain)")
  }
}

extension LayoutNode {
  fileprivate var hugging: Priority { style.hugging.map { Priority($0) } ?? .low }
  fileprivate var resistance: Priority { style.resistance.map { Priority($0) } ?? .high }
}
