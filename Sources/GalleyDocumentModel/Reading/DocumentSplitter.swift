/// Finds the cells in JSON Lines, one object or an array.
///
/// After a cell whose brackets or quotes do not close, it goes on at the next line that starts an object.
package struct DocumentSplitter: CellSplitter {
  private var bytes: [UInt8] = []
  private var position: Int = 0
  private var line: Int = 1
  /// How many characters of white space the line starts with.
  private var indent: Int = 0
  /// How many scalars of the line lie before `position`.
  private var scalarCount: Int = 0
  private var index: Int = 0
  private var isAtStart: Bool = true
  private var isInArray: Bool = false
  /// While passing over a broken cell: the greatest indent at which the next one can start.
  private var resumeIndent: Int?
  private var lineHasText: Bool = false
  /// How many bytes must be waiting before an unfinished cell is parsed again. A large cell waits until its bytes have
  /// doubled, which keeps the cost linear.
  private var wanted: Int = 0
  /// How many bytes were waiting when the unfinished cell was last parsed.
  private var scanned: Int = 0
  private var isFinished: Bool = false

  package init() {}

  package static func cells(in json: [UInt8]) -> [RawCell] {
    var splitter = DocumentSplitter()
    splitter.append(json)
    splitter.finish()
    return Array(sequence(state: splitter) { $0.next() })
  }

  package var pendingByteCount: Int { bytes.count - position }

  package mutating func append(_ more: [UInt8]) {
    bytes.removeFirst(position)
    position = 0
    bytes += more
  }

  package var isHoldingBack: Bool { pendingByteCount < wanted && pendingByteCount > scanned }

  package mutating func stopHoldingBack() { wanted = 0 }

  package mutating func finish() { isFinished = true }

  package mutating func next() -> RawCell? {
    guard isFinished || bytes.count - position >= (isAtStart ? 3 : wanted) else { return nil }
    if isAtStart {
      isAtStart = false
      if bytes.hasUTF16Mark || bytes.prefix(2).contains(0) {
        resumeIndent = -1
        return cell(.failure(.looksLikeUTF16))
      }
    }
    while position < bytes.count {
      if resumeIndent != nil && lineHasText {
        position = bytes[position...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
        guard position < bytes.count else { break }
      }
      let byte: UInt8 = bytes[position]
      if byte == UInt8(ascii: "{") && (resumeIndent.map { !lineHasText && indent <= $0 } ?? true) {
        resumeIndent = nil
        return object()
      }
      // Files that were joined each bring their byte-order mark.
      if byte == 0xEF && bytes.count - position < 3 && !isFinished { return nil }
      if byte == 0xEF && bytes[position...].starts(with: [0xEF, 0xBB, 0xBF]) {
        position += 3
        continue
      }
      var stray: RawCell?
      switch byte {
      case 0x20, 0x09, 0x0A, 0x0D: break
      case UInt8(ascii: "]") where isInArray && (resumeIndent.map { !lineHasText && indent <= $0 } ?? true):
        isInArray = false
        resumeIndent = nil
      case _ where resumeIndent != nil, UInt8(ascii: ","): break
      case UInt8(ascii: "[") where !isInArray: isInArray = true
      default:
        // The error for stray text depends on its first few bytes, so it waits until those have arrived.
        guard isFinished || bytes[position...].count > 8 || bytes[position...].contains(0x0A) else { return nil }
        stray = broken(
          .syntax(JSONParser.explanation(of: bytes[position...]) ?? "expected a cell, which is an object in { and }")
        )
      }
      advance(to: position + 1)
      if let stray { return stray }
    }
    guard isFinished, isInArray, resumeIndent == nil else { return nil }
    isInArray = false
    return cell(.failure(.syntax("the file ends before the array's ]")))
  }

  private mutating func object() -> RawCell? {
    wanted = 0
    switch JSONParser.value(in: bytes, from: position, kind: .cell) {
    case .success((let json, let end)):
      defer { advance(to: end) }
      if let error = DocumentSplitter.excess(in: json, byteCount: end - position) { return cell(.failure(error)) }
      var whole: RawCell = cell(.success(json))
      whole.bytes = Array(bytes[position..<end])
      return whole
    case .failure(let fault):
      return object(with: fault)
    }
  }

  /// The object at hand as a bad cell, or nil if it may only be waiting for more bytes.
  private mutating func object(with fault: JSONFault) -> RawCell? {
    var error: GalleyError {
      var placed: GalleyError = fault.error
      placed.place = place.advanced(over: bytes[position...].prefix(fault.offset))
      return placed
    }
    switch fault.error.kind == .limitExceeded ? .hasNoEnd : BrokenObject(in: bytes, from: position) {
    case .ends(let end):
      defer { advance(to: end) }
      return cell(.failure(error))
    case .isUnfinished where !isFinished && pendingByteCount <= Limits.cellBytes:
      scanned = pendingByteCount
      wanted = scanned < 65_536 ? scanned + 1 : min(2 * scanned, Limits.cellBytes + 1)
      return nil
    case .isUnfinished where !isFinished:
      defer { advance(to: position + 1) }
      return broken(GalleyError(.limitExceeded, "the cell is over the limit of 64 MB of JSON"))
    case .isUnfinished, .hasNoEnd:
      defer { advance(to: position + 1) }
      return broken(error)
    }
  }

  /// An error for a cell with so much text that reading its markup would take seconds.
  private static func excess(in cell: JSON, byteCount: Int) -> GalleyError? {
    // A token, and strings that a catalog leaves out, are not part of the cell's text.
    var room: Int = Limits.textBytes + 65_536
    guard byteCount > room else { return nil }
    var waiting: [JSON] = [cell]
    while let value = waiting.popLast() {
      waiting += value.items ?? value.object?.members.map(\.value) ?? []
      for key in ["text", "markdown"] {
        room -= value[key]?.string?.utf8.count ?? 0
        if room < 0 { return GalleyError(.limitExceeded, key: key, "the text is over the limit of 4 MB") }
      }
    }
    return nil
  }

  private var place: TextPlace { TextPlace(line: line, column: scalarCount + 1) }

  private mutating func advance(to end: Int) {
    for at in position..<end {
      let byte: UInt8 = bytes[at]
      if byte == 0x0A || (byte == 0x0D && (at + 1 == bytes.count ? isFinished : bytes[at + 1] != 0x0A)) {
        line = line + 1
        indent = 0
        scalarCount = 0
        lineHasText = false
        continue
      }
      scalarCount &+= UTF8.isContinuation(byte) ? 0 : 1
      guard !lineHasText else { continue }
      lineHasText = byte > 0x20
      if !lineHasText { indent += 1 }
    }
    position = end
  }

  private mutating func broken(_ error: GalleyError) -> RawCell {
    // Lines of JSON Lines may be indented by a slip, and an array's first object may share the line of its bracket.
    resumeIndent = indent + 1
    return cell(.failure(error))
  }

  private mutating func cell(_ json: Result<JSON, GalleyError>) -> RawCell {
    index += 1
    return RawCell(index: index - 1, start: place, json: json)
  }
}

extension CellDocument {
  /// Decodes JSON Lines, one JSON object, or an array of them. A colour may be the name of one of the colour sets of
  /// `assets`.
  ///
  /// - Throws: A `GalleyError` for JSON that is not valid or is over a limit, an unknown key or a wrong value. Its
  ///   message starts with the line and column.
  public static func all(in json: some Sequence<UInt8>, assets: AssetCatalog? = nil) throws -> [CellDocument] {
    try DocumentSplitter.cells(in: Array(json)).map { cell in
      do { return try cell.document(assets: assets) } catch let error as GalleyError { throw describe(error, in: cell) }
    }
  }

  static func describe(_ error: GalleyError, in cell: RawCell) -> GalleyError {
    let place: TextPlace = cell.place(of: error)
    return GalleyError(error.kind, key: error.key, "line \(place.line), column \(place.column): \(error.message)")
  }
}
