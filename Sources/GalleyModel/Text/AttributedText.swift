/// Text with attributes on ranges of it.
///
/// Building text never throws. An unknown font, icon or colour, or a number out of range, is an error when the
/// text is prepared or rendered.
public struct AttributedText: TextContent, Hashable, ExpressibleByStringInterpolation {
  /// A range with one set of attributes. It starts where the one before it ends.
  @usableFromInline package struct Span: Hashable, Sendable {
    /// A UTF-8 offset.
    package var end: Int
    package var attributes: TextAttributes
    /// Where the span's text came from. Spans with equal attributes are joined, and keep the origin of the first.
    package var origin: TextOrigin = .unknown

    @inline(__always)
    mutating func update(_ update: (inout TextAttributes) -> Void) { update(&attributes) }
  }

  private struct Notes: Sendable {
    var isolates: [Range<Int>] = []
    var insertedValues: [Range<Int>] = []
    var fault: GalleyError?
    var annotations: [any TextAnnotation] = []
    var repeatedByteCount: Int = 0
  }

  private enum Storage: Sendable {
    case empty
    indirect case some(Notes)
  }

  /// The characters. An icon or a picture is one U+FFFC.
  public package(set) var string: String
  package internal(set) var spans: SpanList
  /// The text's `Notes`, in a box. Most texts have none, and are then quick to copy.
  private var storage: Storage = .empty
  /// Whether text that is joined on before or after this one goes in another paragraph.
  var startsParagraph: Bool = false
  var endsParagraph: Bool = false

  /// The UTF-8 ranges that are set apart for bidi. They may nest.
  package var isolates: [Range<Int>] {
    get { if case .some(let notes) = storage { notes.isolates } else { [] } }
    _modify { yield &notes.isolates }
  }

  /// The UTF-8 ranges of the values that a template put in, each of which keeps its own order in a paragraph of either
  /// direction. They are in order, and do not overlap.
  package var insertedValues: [Range<Int>] {
    get { if case .some(let notes) = storage { notes.insertedValues } else { [] } }
    _modify { yield &notes.insertedValues }
  }

  /// What went wrong while the text was built. Preparing the text throws it.
  package var fault: GalleyError? { if case .some(let notes) = storage { notes.fault } else { nil } }

  /// What the code that built the text's parts has attached to them, such as faults for the audit. Joining and slicing
  /// text keep all of these.
  package var annotations: [any TextAnnotation] {
    get { if case .some(let notes) = storage { notes.annotations } else { [] } }
    _modify { yield &notes.annotations }
  }

  /// How many bytes of the text are copies that a format or a list made.
  package var repeatedByteCount: Int {
    get { if case .some(let notes) = storage { notes.repeatedByteCount } else { 0 } }
    set { notes.repeatedByteCount = newValue }
  }

  package var hasNotes: Bool { if case .some = storage { true } else { false } }

  private var notes: Notes {
    get { if case .some(let notes) = storage { notes } else { Notes() } }
    _modify {
      // Emptying the box leaves one reference to each array, so the arrays grow in place and are not copied.
      var notes: Notes = notes
      storage = .empty
      defer { storage = .some(notes) }
      yield &notes
    }
  }

  /// Creates text with one set of attributes.
  public init(_ string: String = "", attributes: TextAttributes = TextAttributes()) {
    var contiguous: String = string
    contiguous.makeContiguousUTF8()
    spans = SpanList(byteCount: contiguous.utf8.count, attributes: attributes)
    self.string = contiguous
  }

  /// Creates text without attributes, more quickly than the public initialiser does.
  @usableFromInline @inline(__always)
  init(plain string: consuming String) {
    string.makeContiguousUTF8()
    spans = SpanList(byteCount: string.utf8.count, attributes: TextAttributes())
    self.string = string
  }

  /// Creates text without attributes.
  public init(stringLiteral value: String) { self.init(plain: value) }

  /// Creates text from runs, icons, paragraphs and other text.
  public init(@TextBuilder _ content: () -> AttributedText) { self = content() }

  /// Creates the text of a value that a template puts in, which keeps its own order whatever stands around it.
  package init(value: String) {
    self.init(plain: value)
    // ASCII between two letters never changes its order, and nor do digits alone. Most values are one or the other.
    let bytes: String.UTF8View = string.utf8
    let endsWithLetters: Bool = [bytes.first, bytes.last].allSatisfy { (($0 ?? 0) | 0x20) &- UInt8(ascii: "a") < 26 }
    guard !bytes.allSatisfy({ endsWithLetters ? $0 < 0x80 : $0 &- UInt8(ascii: "0") < 10 }) else { return }
    insertedValues = [0..<byteCount]
  }

  /// Creates text that stands in for what could not be built.
  package init(fault: GalleyError) {
    self.init("\u{FFFD}")
    notes.fault = fault
  }

  /// Creates the text that `make` returns. What `make` throws is kept, and is an error when the text is prepared.
  package init(catching make: () throws -> AttributedText) {
    do { self = try make() } catch { self.init(fault: GalleyError(wrapping: error)) }
  }

  init(object: InlineObject) {
    var attributes = TextAttributes()
    attributes.object = object
    self.init("\u{FFFC}", attributes: attributes)
  }

  /// This text.
  @inlinable public var attributedText: AttributedText { self }

  /// Whether there are no characters.
  public var isEmpty: Bool { spans.isEmpty }

  /// Whether a newline is added between it and text that is joined on before it, and after it.
  package var paragraphEdges: (start: Bool, end: Bool) {
    get { (startsParagraph && !isEmpty, endsParagraph && !isEmpty && !endsWithNewline) }
    set { (startsParagraph, endsParagraph) = newValue }
  }

  @inlinable package var byteCount: Int { string.utf8.count }

  /// How many newlines and line separators the text has. CRLF counts once.
  package var newlineCount: Int {
    var previous: Unicode.Scalar = " "
    return string.unicodeScalars.count { scalar in
      defer { previous = scalar }
      return scalar == "\n"
        ? previous != "\r" : (0x0B...0x0D).contains(scalar.value) || scalar == "\u{85}" || scalar.value | 1 == 0x2029
    }
  }

  /// Adds `content` at the end.
  ///
  /// - Complexity: Amortised O(length of `content`).
  @_disfavoredOverload
  public mutating func append(_ content: some TextContent) { append(text: content.attributedText) }

  package mutating func append(text other: AttributedText) {
    guard !other.isEmpty else { return }
    guard !isEmpty else {
      self = other
      return
    }
    if (endsParagraph || other.startsParagraph) && !endsWithNewline {
      string.append("\n")
      let last: Span = spans[spans.count - 1]
      spans.append(endingAt: byteCount, last.attributes.forSurroundingText, origin: last.origin)
    }
    let base: Int = byteCount
    // One append is usually followed by more, so the first reserves room for them.
    if spans.count == 1 && AttributedText.usualBytes.contains(base + other.byteCount) {
      string.reserveCapacity((base + other.byteCount + AttributedText.spareBytes) * 3 / 2)
    }
    string.append(other.string)
    other.spans.withEach { spans.append(endingAt: base + $0.value.end, $0.value.attributes, origin: $0.value.origin) }
    endsParagraph = other.endsParagraph
    if case .some(let theirs) = other.storage { addNotes(theirs, movedBy: base) }
  }

  /// Says where the text came from. A part that already has an origin keeps it.
  package mutating func setOrigin(_ origin: TextOrigin) {
    spans.setOrigin(origin)
    if fault?.origin.isKnown == false { notes.fault?.origin = origin }
  }

  /// Changes the attributes of each span in place.
  @usableFromInline
  mutating func updateSpans(_ update: (inout TextAttributes) -> Void) { spans.update(update) }

  /// The lengths for which `append` reserves room. A shorter string needs no allocation, and a longer one grows well by
  /// itself.
  private static var usualBytes: Range<Int> { 16..<512 }
  private static var spareBytes: Int { 64 }

  private mutating func addNotes(_ other: Notes, movedBy distance: Int) {
    func moved(_ range: Range<Int>) -> Range<Int> { distance + range.lowerBound..<distance + range.upperBound }
    func add(to notes: inout Notes) {
      for range in other.isolates { notes.isolates.append(moved(range)) }
      for range in other.insertedValues { notes.insertedValues.append(moved(range)) }
      notes.fault = notes.fault ?? other.fault
      notes.repeatedByteCount &+= other.repeatedByteCount
      notes.annotations += other.annotations
    }
    add(to: &notes)
  }

  /// Takes the notes of `whole` for its part `bytes`.
  mutating func copyNotes(of whole: AttributedText, in bytes: Range<Int>) {
    guard case .some(var notes) = whole.storage else { return }
    notes.repeatedByteCount = 0
    func parts(of ranges: [Range<Int>]) -> [Range<Int>] {
      ranges.map { $0.clamped(to: bytes) }.filter { !$0.isEmpty }.map {
        $0.lowerBound - bytes.lowerBound..<$0.upperBound - bytes.lowerBound
      }
    }
    notes.isolates = parts(of: notes.isolates)
    notes.insertedValues = parts(of: notes.insertedValues)
    storage = .some(notes)
  }

  private var endsWithNewline: Bool { ["\n", "\r", "\u{2029}"].contains(string.unicodeScalars.last) }

  /// Whether two texts have the same bytes, attributes and isolates, and agree on whether they start and end a
  /// paragraph.
  public static func == (a: AttributedText, b: AttributedText) -> Bool {
    a.spans == b.spans && a.isolates == b.isolates && a.fault == b.fault && a.string.utf8.elementsEqual(b.string.utf8)
      && a.paragraphEdges == b.paragraphEdges && a.insertedValues == b.insertedValues
  }

  /// Hashes the characters and attributes.
  public func hash(into hasher: inout Hasher) {
    hasher.combine(string)
    hasher.combine(spans)
  }

  /// Adds `content` at the end of `text`.
  @_disfavoredOverload
  public static func += (text: inout AttributedText, content: some TextContent) { text.append(content) }
}

/// Something that travels with a text for whoever inspects its drawing, and changes nothing of how it is laid out.
package protocol TextAnnotation: Sendable {}
