/// How far an object reaches that is not valid JSON, so that the cells after it can still be read.
enum BrokenObject {
  /// The object's brackets and quotes match, and it ends before this index.
  case ends(at: Int)
  /// The object's brackets or quotes do not match, so its end cannot be told.
  case hasNoEnd
  /// The bytes run out first. More of them may even make the object valid.
  case isUnfinished

  /// Follows only the brackets and quotes of the object at `start`.
  init(in bytes: [UInt8], from start: Int) {
    var closers: [Unicode.Scalar] = []
    var previous: Unicode.Scalar = ":"
    var isInString: Bool = false
    var isEscaped: Bool = false
    for index in start..<bytes.count {
      let sign = Unicode.Scalar(bytes[index])
      guard !isInString else {
        guard sign != "\n" else {
          self = .hasNoEnd
          return
        }
        isInString = isEscaped || sign != "\""
        isEscaped = !isEscaped && sign == "\\"
        continue
      }
      switch sign {
      case "\"":
        isInString = true
      case "{", "[":
        // A bracket where no value can start is most likely the next cell's.
        guard previous == ":" || previous == "[" || (previous == "," && closers.last == "]"),
          closers.count < Limits.nesting
        else {
          self = .hasNoEnd
          return
        }
        closers.append(sign == "{" ? "}" : "]")
      case "}", "]":
        let matches: Bool = closers.popLast() == sign
        guard matches, !closers.isEmpty else {
          self = matches ? .ends(at: index + 1) : .hasNoEnd
          return
        }
      default:
        guard sign > " " else { continue }
      }
      previous = sign
    }
    self = .isUnfinished
  }
}
