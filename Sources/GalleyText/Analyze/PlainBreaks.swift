import ICUShim

/// A character's part in text whose breaks are plain.
enum BreakRole: UInt8, Sendable, BitwiseCopyable {
  case letter, mark, space, closingPunctuation, ideograph, wideClosingPunctuation, other
  /// An ASCII bracket that opens, and the ASCII apostrophe.
  case opening, apostrophe
  case wideOpening, hyphen
  /// The slash and the ellipsis, which stay with the word before them.
  case trailing
  /// A small kana or the mark that lengthens one, which only strict rules keep from the start of a line.
  case smallKana

  var continuesWord: Bool { self == .letter || self == .mark }

  init(_ character: CharacterProperties, found: GalleyCharacter) {
    switch character.scalar {
    case .space:
      self = .space
    // Galley keeps Korean words whole, so Hangul syllables are as letters.
    case 0x30...0x39, 0xAC00...0xD7A3:
      self = .letter
    case 0x28, 0x5B:
      self = .opening
    case 0x29, 0x5D:
      self = .closingPunctuation
    case 0x27:
      self = .apostrophe
    case 0x2D:
      self = .hyphen
    case 0x2F, 0x2026:
      self = .trailing
    case 0x300C, 0x300E, 0x3010, 0xFF08:
      self = .wideOpening
    case 0x3001, 0x3002, 0x300D, 0x300F, 0x3011, 0xFF09, 0xFF0C, 0xFF0E:
      self = .wideClosingPunctuation
    // ICU's looser rules for Chinese and Japanese let a line start with these.
    case 0x2010, 0x2013, 0xFF01, 0xFF1F:
      self = .other
    case _ where character.scalar.isSupplementary || character.has([.control, .ignorable, .breakingSpace]):
      self = .other
    case _ where found.isSmallKana && !character.has(.affectsClusters):
      self = .smallKana
    case _ where found.staysInWord && character.has([.letter, .mark]):
      self = character.has([.mark, .affectsClusters]) ? .mark : .letter
    case _ where found.isIdeographic && character.has(.letter) && !character.has(.affectsClusters):
      self = character.script.isUnspacedScript ? .ideograph : .other
    default:
      self = found.endsWord ? .closingPunctuation : .other
    }
  }
}

/// The part of Unicode Standard Annex 14 that the last few characters decide, in all of ICU's tailorings but phrases.
/// Strict rules have a table of their own, since only they settle small kana.
///
/// ICU starts afresh at each break, so it can be given only the text between two breaks that are certain.
struct PlainBreaks: ~Copyable {
  /// What the text so far ends with.
  enum State: UInt8, CaseIterable, BitwiseCopyable {
    /// Spaces after one of the other states, or the start of a line.
    case space
    case word, closingPunctuation, ideograph, wideClosingPunctuation
    /// What holds on to the letter after it.
    case opening
    /// A hyphen after a word.
    case hyphen
    /// Something that may hold on to what follows it, even across spaces.
    case other
  }

  /// What lies before a character.
  enum Verdict: UInt8, BitwiseCopyable {
    case keep, `break`, askICU
  }

  struct Step: BitwiseCopyable {
    var state: State
    var verdict: Verdict
  }

  private static var rowLength: Int { 16 }

  private var steps = Buffer<Int, Step>()

  init() {
    for isStrict in [false, true] {
      for state in State.allCases {
        for number in 0..<PlainBreaks.rowLength {
          let role: BreakRole = BreakRole(rawValue: UInt8(number)) ?? .other
          steps.append(Self.rule(state, role == .smallKana && !isStrict ? .other : role))
        }
      }
    }
  }

  /// The rules as a table, which is quicker. `isStrict` says that all of the line has the strict rules.
  func table(isStrict: Bool) -> Table { Table(steps: steps.view, first: isStrict ? steps.count / 2 : 0) }

  struct Table {
    private let steps: BufferView<Int, Step>

    fileprivate init(steps: BufferView<Int, Step>, first: Int) {
      self.steps = BufferView(base: steps.address + first, count: steps.count / 2)
    }

    /// Moves on to the first character of `line` before which there is more to say than `keep`, and returns its step.
    @inline(__always)
    func skip(from position: inout Int, in line: PerUnit<CharacterProperties>, state: inout State) -> Step? {
      while position < line.endIndex {
        let step: Step = self[state, line[position].breakRole]
        guard step.verdict == .keep else {
          return state == .hyphen && Table.holdsOn(before: position, in: line)
            ? Step(state: step.state, verdict: .askICU) : step
        }
        state = step.state
        position &+= 1
      }
      return nil
    }

    /// Whether a hyphen may hold on to what follows it, as it does to a digit, and after Hebrew.
    private static func holdsOn(before position: Int, in line: PerUnit<CharacterProperties>) -> Bool {
      line[position].has(.asciiDigit) || line[position &- 2].breakRole == .mark || line[position &- 2].has(.rightToLeft)
    }

    private subscript(state: State, role: BreakRole) -> Step {
      steps[Int(state.rawValue) &* rowLength &+ Int(role.rawValue)]
    }
  }

  private static func rule(_ state: State, _ role: BreakRole) -> Step {
    let next: State =
      switch role {
      case .letter: .word
      case .mark: state == .word ? .word : .other
      case .space: [.other, .opening, .hyphen].contains(state) ? .other : .space
      case .closingPunctuation: .closingPunctuation
      case .ideograph: .ideograph
      case .wideClosingPunctuation: .wideClosingPunctuation
      case .opening, .wideOpening: .opening
      case .hyphen: state == .word ? .hyphen : .other
      case .apostrophe: state == .word ? .opening : .other
      case .smallKana: state == .ideograph ? .ideograph : .other
      case .trailing, .other: .other
      }
    let verdict: Verdict =
      switch (state, role) {
      case (.other, _): .askICU
      case (_, .space), (.word, .letter), (.word, .mark): .keep
      case (.word, .closingPunctuation), (.closingPunctuation, .closingPunctuation): .keep
      case (.word, .wideClosingPunctuation), (.ideograph, .wideClosingPunctuation): .keep
      case (.ideograph, .closingPunctuation), (.ideograph, .smallKana): .keep
      case (.word, .hyphen), (.word, .trailing), (.ideograph, .trailing): .keep
      case (.wideClosingPunctuation, .wideClosingPunctuation): .keep
      case (.space, .wideOpening), (.ideograph, .wideOpening), (.wideClosingPunctuation, .wideOpening): .break
      case (.hyphen, .letter): .break
      case (.word, .apostrophe), (.opening, .letter), (.opening, .ideograph): .keep
      case (.space, .letter), (.space, .opening), (.ideograph, .letter), (.wideClosingPunctuation, .letter): .break
      case (.space, .ideograph), (.word, .ideograph), (.ideograph, .ideograph), (.wideClosingPunctuation, .ideograph):
        .break
      default: .askICU
      }
    return Step(state: next, verdict: verdict)
  }
}
