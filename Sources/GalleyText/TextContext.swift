/// The stages of the pipeline, with their caches and buffers, for one thread at a time.
final class TextContext: PooledContext {
  /// The length in bytes of the longest text whose buffers the stages keep. After a longer text they free them.
  private static var longestKeptText: Int { 16_384 }
  /// About what all the buffers together take for each byte of a text.
  private static var bufferBytesPerByte: Int { 200 }

  let usesFastPaths: Bool
  private let fonts: FontCache
  private let hyphenation: HyphenationLibrary
  private let characters = CharacterTable()
  private let stretchShaper: StretchShaper

  private var resolver: StyleResolver
  private var analyzer: Analyzer
  private var shaper: Shaper
  private var placer: LinePlacer
  /// `lines`, `inserts` and `content` are the working storage of breaking and placing.
  var lines = BufferOf<BrokenLine>()
  var inserts = InsertStore()
  var content: LineContent

  private(set) var byteCount: Int = 0
  private var longestText: Int = 0
  private var workSinceCount: Int = 0
  private var countedRequests: Int = 0

  init(library: FontLibrary, hyphenation: HyphenationLibrary, usesFastPaths: Bool) {
    self.usesFastPaths = usesFastPaths
    self.hyphenation = hyphenation
    fonts = FontCache(library: library)
    stretchShaper = StretchShaper(characters: characters, fonts: fonts, usesFastPaths: usesFastPaths)
    resolver = StyleResolver(fonts: fonts, usesFastPaths: usesFastPaths)
    analyzer = Analyzer(table: characters, fonts: fonts, hyphenation: hyphenation, usesFastPaths: usesFastPaths)
    shaper = Shaper(fonts: fonts, stretchShaper: stretchShaper, usesFastPaths: usesFastPaths)
    placer = LinePlacer(usesFastPaths: usesFastPaths)
    content = LineContent(shaper: stretchShaper)
  }

  /// Runs the stages that do not depend on a width.
  func prepare(_ source: AttributedText, traits: Traits, fontScale: Double = 1) throws -> MeasuredText {
    let styles: ResolvedStyles = try resolver.resolve(source, traits: traits, fontScale: fontScale)
    guard !styles.asksForTypography else {
      return try Typographer(context: self, traits: traits, fontScale: fontScale).prepare(source)
    }
    let analysis: Analysis = try analyzer.analyze(source, styles: styles)
    let shaped: ShapedText = try shaper.shape(source, styles: styles, analysis: analysis)
    return MeasuredText(
      source, traits: traits, measurer: Measurer(styles: styles, analysis: analysis, shaped: shaped, scale: fontScale),
      plans: shaper.usedPlans)
  }

  /// Runs the stages that do not depend on a width, for the `Typographer`. `refine` is called between analysis and
  /// shaping, and may change the analysis.
  @inline(never)
  func prepare(
    _ source: AttributedText, traits: Traits, fontScale: Double, in mode: WritingMode,
    refine: (inout Analysis) throws -> Typography
  ) throws -> MeasuredText {
    var styles: ResolvedStyles = try resolver.resolve(source, traits: traits, fontScale: fontScale)
    styles.writingMode = mode
    var analysis: Analysis = try analyzer.analyze(source, styles: styles)
    let typography: Typography = try refine(&analysis)
    analysis.checkInvariants()
    let shaped: ShapedText = try shaper.shape(source, styles: styles, analysis: analysis)
    for line in shaped.lines.indices where typography.movesGlyphs {
      BufferWriter(view: shaped.lines)[line].needs.formUnion(.spacing)
    }
    return MeasuredText(
      source, traits: traits, measurer: Measurer(styles: styles, analysis: analysis, shaped: shaped, scale: fontScale),
      plans: shaper.usedPlans, typography: typography)
  }

  /// The first choice of font for text with these attributes.
  func primaryFont(for attributes: TextAttributes, traits: Traits) throws -> FontInstance {
    let styles: ResolvedStyles = try resolver.resolve(AttributedText(" ", attributes: attributes), traits: traits)
    return fonts[styles.runStyles[.first].fonts].object.chain.primary
  }

  func place(_ flow: borrowing TextFlow, origin: Point, width: Double) -> TextLayout {
    placer.place(flow, origin: origin, width: width, content: &content, inserts: inserts)
  }

  /// Ends the work on a text. Brings `byteCount` up to date now and then, since counting walks every cache.
  func finish(textByteCount: Int) {
    let leastWork: Int = 64
    let workPerRequest: Int = 1_024
    workSinceCount += textByteCount + leastWork
    guard workSinceCount + workPerRequest * (fonts.requestCount - countedRequests) > TextContext.longestKeptText else {
      longestText = max(longestText, textByteCount)
      return
    }
    if textByteCount > TextContext.longestKeptText {
      releaseBuffers()
    } else {
      longestText = max(longestText, textByteCount)
    }
    workSinceCount = 0
    countedRequests = fonts.requestCount
    byteCount =
      characters.byteCount + fonts.byteCount + stretchShaper.byteCount + TextContext.bufferBytesPerByte * longestText
  }

  private func releaseBuffers() {
    stretchShaper.releaseScratch()
    resolver = StyleResolver(fonts: fonts, usesFastPaths: usesFastPaths)
    analyzer = Analyzer(table: characters, fonts: fonts, hyphenation: hyphenation, usesFastPaths: usesFastPaths)
    shaper = Shaper(fonts: fonts, stretchShaper: stretchShaper, usesFastPaths: usesFastPaths)
    placer = LinePlacer(usesFastPaths: usesFastPaths)
    lines = BufferOf()
    inserts = InsertStore()
    content = LineContent(shaper: stretchShaper)
    longestText = 0
  }
}
