/// Remembers the run styles of spans without extra attributes. An app's texts have few such styles, and repeat them.
struct StyleMemo: ~Copyable {
  /// What a run style depends on in a span, as it is stored. Equal strings in different memory make different keys.
  struct Key: Equatable, BitwiseCopyable {
    private let font, language: StringStorage
    private let size, weight: UInt64
    /// The span's text style and slant, and whether it has a size and a weight at all.
    private let rest: UInt64

    @inline(__always)
    init(_ span: Borrowed<AttributedText.Span>) {
      font = StringStorage(span.value.attributes.font)
      language = StringStorage(span.value.attributes.language)
      size = span.value.attributes.size?.bitPattern ?? 0
      weight = span.value.attributes.weight?.value.bitPattern ?? 0
      let slant: UInt64 = span.value.attributes.isItalic.map { $0 ? 2 : 1 } ?? 0
      let style: UInt64 = span.value.attributes.textStyle.map { UInt64(unsafeBitCast($0, to: UInt8.self)) &+ 1 } ?? 0
      rest =
        style << 4 | slant << 2 | (span.value.attributes.size == nil ? 0 : 2)
        | (span.value.attributes.weight == nil ? 0 : 1)
    }

    fileprivate var hash: UInt64 {
      var hash = FNVHash()
      hash.combine(font.hash)
      hash.combine(language.hash)
      hash.combine(size >> 32 ^ weight ^ rest << 20)
      return hash.value & (.max >> 1)
    }
  }

  struct Entry: BitwiseCopyable {
    let key: Key
    let style: RunStyle
  }

  /// What a run style depends on outside its span.
  private struct Surroundings {
    var theme = Theme()
    var locale: String?
    var contentSize: ContentSize = .default
    var metrics: TextMetrics = .font
    var fontScale: Double = 1
  }

  /// The most styles that are remembered. Past that, the memo is emptied.
  private static var mostEntries: Int { 256 }

  private var surroundings = Surroundings()
  private var places = IntegerTable<IndexOf<Entry>>()
  private var entries = BufferOf<Entry>()
  /// The strings that the keys refer to, kept alive so that no other string can come to be stored where they are.
  private var strings: [String] = []

  /// Starts a text, and empties the memo if its styles were resolved under other traits or at another scale.
  mutating func begin(traits: Traits, fontScale: Double) {
    if traits.contentSize == surroundings.contentSize && traits.metrics == surroundings.metrics
      && fontScale == surroundings.fontScale && traits.locale == surroundings.locale
      && traits.theme.isIdentical(to: surroundings.theme)
    {
      return
    }
    surroundings = Surroundings(
      theme: traits.theme, locale: traits.locale, contentSize: traits.contentSize, metrics: traits.metrics,
      fontScale: fontScale)
    removeAll()
  }

  /// The entry for `key`, if there is one. It is valid until the memo next changes.
  @inline(__always)
  subscript(key: Key) -> Borrowed<Entry>? {
    guard let place = places[key.hash], entries[place].key == key else { return nil }
    return entries.view.borrow(place)
  }

  @inline(never)
  mutating func insert(_ style: RunStyle, for span: Borrowed<AttributedText.Span>) {
    if entries.count == StyleMemo.mostEntries { removeAll() }
    let key = Key(span)
    places.insert(entries.append(Entry(key: key, style: style)), for: key.hash)
    if let font = span.value.attributes.font { strings.append(font) }
    if let language = span.value.attributes.language { strings.append(language) }
  }

  private mutating func removeAll() {
    places.removeAll()
    entries.removeAll()
    strings.removeAll(keepingCapacity: true)
  }
}
