/// A hyphen or a truncation token: text that is added to a line, prepared on its own.
package struct Insert: Sendable {
  var text: MeasuredText
  var range: Range<Int>
  package var width: Length
  /// The bidi level at which it stands in its line.
  var level: UInt8
}

/// The inserts of the flow in hand, and those of recent flows, so that each is shaped once.
struct InsertStore: ~Copyable {
  /// All that decides how an insert looks.
  fileprivate struct Request: Equatable {
    var gist: Gist
    var attributes: TextAttributes
    /// The caller's own token, or nil for a hyphen or an ellipsis.
    var token: AttributedText?
    var traits: Traits
  }

  /// The part of a request that is quick to compare, and tells most apart.
  fileprivate struct Gist: Equatable {
    var isHyphen: Bool
    var trimsEnd: Bool
    var level: UInt8
    var writingMode: WritingMode
    var fontScale: Double
    var fonts: RunFonts.ID
    var size: Double
  }

  /// An insert with its request. It is an object, so that a search copies nothing.
  fileprivate final class Recent {
    let request: Request
    let insert: Insert

    init(_ insert: Insert, for request: Request) {
      self.request = request
      self.insert = insert
    }
  }

  private static var recentCount: Int { 16 }
  private static var longestKeptToken: Int { 256 }

  private(set) var inserts: [Insert] = []
  /// The inserts of the flow in hand, by span, level and kind.
  fileprivate var known = IntegerTable<IndexOf<Insert>>(capacity: 8)
  private var recent: [Recent] = []

  subscript(index: IndexOf<Insert>) -> Insert { inserts[index.offset] }

  func width(of index: IndexOf<Insert>?) -> Length { index.map { inserts[$0.offset].width } ?? .zero }

  mutating func beginFlow() {
    guard !inserts.isEmpty else { return }
    inserts.removeAll(keepingCapacity: true)
    known.removeAll()
  }

  fileprivate func recentInsert(for request: Request) -> Insert? {
    recent.last { $0.request.gist == request.gist && $0.request == request }?.insert
  }

  /// Keeps an insert for later flows, unless it is long or has a picture, and so would hold memory that no budget
  /// counts.
  fileprivate mutating func keep(_ insert: Insert, for request: Request) {
    guard insert.text.analysis.count <= InsertStore.longestKeptToken, insert.text.shaped.pictures.isEmpty else {
      return
    }
    if recent.count == InsertStore.recentCount { recent.removeFirst() }
    recent.append(Recent(insert, for: request))
  }

  fileprivate mutating func add(_ insert: Insert, key: UInt64) -> IndexOf<Insert> {
    let index = IndexOf<Insert>(offset: inserts.count)
    inserts.append(insert)
    known.insert(index, for: key)
    return index
  }
}

/// Makes the inserts of one text, each in the style of the span beside it.
struct Inserter {
  let text: MeasuredText
  let context: TextContext

  /// The hyphen that follows the unit at `position`.
  @inline(never)
  func hyphen(after position: Int) throws -> IndexOf<Insert> {
    try insert(span: text.span(at: position), level: text.level(at: position), fitting: nil)
  }

  /// Returns the truncation token in the style of `span`, or nil if the text is cut without one.
  func token(span: SpanIndex, level: UInt8, fitting: TextFitting) throws -> IndexOf<Insert>? {
    guard fitting.truncation != .clip, fitting.token?.isEmpty != true else { return nil }
    return try insert(span: span, level: level, fitting: fitting)
  }

  /// Returns the token that `fitting` asks for or, if that is nil, a hyphen. Each is made on first use.
  private func insert(span: SpanIndex, level: UInt8, fitting: TextFitting?) throws -> IndexOf<Insert> {
    let key: UInt64 = UInt64(span.offset) << 16 | UInt64(level) << 1 | (fitting == nil ? 1 : 0)
    if let known = context.inserts.known[key] { return known }
    let style: RunStyle = text.styles.runStyle(of: span)
    let gist = InsertStore.Gist(
      isHyphen: fitting == nil, trimsEnd: fitting?.truncation == .tail, level: level,
      writingMode: text.styles.writingMode,
      fontScale: text.measures.fontScale,
      fonts: style.fonts, size: style.size)
    var request = InsertStore.Request(
      gist: gist, attributes: text.source.attributes(ofSpan: span), token: fitting?.token, traits: text.traits.forText)
    if request.attributes.object != nil { request.attributes.object = nil }
    if request.attributes.blockPath != nil { request.attributes.blockPath = nil }
    // Among upright letters the token is a vertical ellipsis, since a horizontal one on its side would be off centre.
    if fitting != nil && text.isVertical && text.typography?.hasUpright == true { request.token = request.token ?? "︙" }
    return context.inserts.add(try context.inserts.recentInsert(for: request) ?? make(request), key: key)
  }

  private func make(_ request: InsertStore.Request) throws -> Insert {
    let source: AttributedText =
      request.token?.styled(request.attributes.forSurroundingText)
      ?? AttributedText(request.gist.isHyphen ? "-" : "…", attributes: request.attributes)
    var traits: Traits = request.traits
    traits.direction = request.gist.level.isRightToLeft ? .rightToLeft : .leftToRight
    let own: MeasuredText = try context.prepare(
      source.asAddition(in: request.gist.writingMode), traits: traits, fontScale: request.gist.fontScale)
    let range: Range<Int> =
      request.gist.trimsEnd ? own.analysis.trimmingEnd(0..<own.analysis.count) : 0..<own.analysis.count
    let width: Length = LineMeasurer(text: own, context: context).width(
      of: range, in: .first, from: .zero, isPart: true)
    let insert = Insert(text: own, range: range, width: width, level: request.gist.level)
    if context.usesFastPaths { context.inserts.keep(insert, for: request) }
    return insert
  }
}
