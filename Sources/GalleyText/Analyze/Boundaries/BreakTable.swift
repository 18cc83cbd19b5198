/// Remembers what `BreakContext` has said under one set of `LineRules`, so that a character costs one lookup.
final class BreakTable {
  /// The number of a context that has been met.
  struct State: Equatable, BitwiseCopyable {
    fileprivate var number: Int

    /// The start of a hard line.
    static var start: State { State(number: 0) }
  }

  /// The result of reading one more character: the next state, and whether a line may break before the character.
  struct Step: BitwiseCopyable {
    struct Flags: OptionSet, BitwiseCopyable {
      var rawValue: UInt16

      /// A line may start with the character.
      static var breaks: Flags { Flags(rawValue: 1 << 0) }
      /// Whether a line may start with the character depends on the characters after it.
      static var looksAhead: Flags { Flags(rawValue: 1 << 1) }
      /// More characters of the same kind leave the state as it is and allow no break, like the letters of a word.
      static var repeats: Flags { Flags(rawValue: 1 << 2) }
      /// The character starts some text whose words only a dictionary can find.
      static var needsDictionary: Flags { Flags(rawValue: 1 << 3) }
      fileprivate static var unknown: Flags { Flags(rawValue: 1 << 4) }
    }

    fileprivate var stateNumber: UInt16
    var flags: Flags

    var state: State { State(number: Int(stateNumber)) }
  }

  private static var kindCount: Int { Int(UInt8.max) + 1 }

  let rules: LineRules
  private let remembers: Bool
  /// The context of each state. A context has few fields with few values, so no text makes more than about a thousand.
  private var contexts: [BreakContext] = []
  private var states: [BreakContext: State] = [:]
  /// For each state, a step for each kind of character.
  private var steps = Buffer<Int, Step>()

  init(_ rules: LineRules, remembers: Bool) {
    self.rules = rules
    self.remembers = remembers
    _ = state(of: BreakContext())
  }

  func context(of state: State) -> BreakContext { contexts[state.number] }

  func state(of context: BreakContext) -> State {
    if let known = states[context] { return known }
    let state = State(number: contexts.count)
    contexts.append(context)
    states[context] = state
    steps.append(Step(stateNumber: 0, flags: .unknown), count: BreakTable.kindCount)
    return state
  }

  func step(from state: State, over kind: BreakKind) -> Step {
    let known: Step = steps[BreakTable.index(of: kind, in: state)]
    return known.flags.contains(.unknown) ? learnStep(from: state, over: kind) : known
  }

  @inline(never)
  private func learnStep(from state: State, over kind: BreakKind) -> Step {
    func flags(of context: BreakContext) -> Step.Flags {
      var looksAhead: Bool = false
      let breaks: Bool = context.allowsBreak(before: kind, by: rules) { _ in
        looksAhead = true
        return BreakKind(.edge)
      }
      return looksAhead ? .looksAhead : breaks ? .breaks : []
    }
    let next: BreakContext = context(of: state).appending(kind, by: rules)
    var step = Step(stateNumber: UInt16(self.state(of: next).number), flags: flags(of: context(of: state)))
    if kind.breakClass == .southeastAsian {
      step.flags.insert(.needsDictionary)
    } else if remembers && next.appending(kind, by: rules) == next && flags(of: next).isEmpty {
      step.flags.insert(.repeats)
    }
    if remembers { steps[BreakTable.index(of: kind, in: state)] = step }
    return step
  }

  private static func index(of kind: BreakKind, in state: State) -> Int {
    state.number &* kindCount &+ Int(kind.rawValue)
  }
}
