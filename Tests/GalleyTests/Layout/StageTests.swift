import GalleyBook
import Testing

@testable import GalleyText

/// Each stage of the pipeline, from its own input to its own output.
struct StageTests {
  private let stages = Stages()

  /// In Noto Sans Mono at this size every character is 12 points wide.
  private func mono(_ text: String) -> AttributedText { text.font("Noto Sans Mono").size(20) }

  @Test func theResolverKeepsPaintApartFromStyle() throws {
    let text: AttributedText = "a".color(.red) + "b".underline() + "c".style(.body).lineSpacing(3)
    let styles: ResolvedStyles = try stages.resolve(
      text, traits: Traits(appearance: .dark, contentSize: .xl, locale: "ar"))
    #expect(styles.spans.map(\.style.offset) == [0, 0, 1])
    #expect(styles.runStyles.map(\.size) == [17, 19])
    #expect(styles.spans.map(\.color.description) == ["#ff453a", "#ffffff", "#ffffff"])
    #expect(styles.spans.map { $0.effects != nil } == [false, true, false])
    #expect(styles.spans.map { styles.paragraphStyles[$0.paragraphStyle].lineSpacing.points } == [0, 0, 3])
    #expect(styles.direction == .rightToLeft)
  }

  @Test func aStyleThatHasBeenMetStillFollowsTheTraits() throws {
    var large = Traits(theme: Theme(textStyles: [.body: TextStyle.Metrics(size: 30, leading: 36)]))
    let text: AttributedText = "a".style(.body) + "b".style(.caption1) + "c".size(9) + "d".size(9).color(.red).bold()
    for (traits, sizes) in [
      (Traits(), [17.0, 12, 9, 9]), (Traits(contentSize: .xl), [19, 14, 9, 9]), (large, [30, 12, 9, 9]),
      (Traits(appearance: .dark), [17, 12, 9, 9]),
    ] {
      for _ in 0..<2 {
        let styles: ResolvedStyles = try stages.resolve(text, traits: traits)
        #expect(styles.runStyles.map(\.size) == sizes)
        #expect(styles.spans.first?.color.description == (traits.appearance == .dark ? "#ffffff" : "#000000"))
      }
    }
    for locale in ["tr", "de"] {
      large.locale = locale
      #expect(
        try stages.resolve(text, traits: large).runStyles.first.map { stages.fonts[$0.fonts] }?.object.language?.text
          == locale)
    }
  }

  @Test func longNamesThatComeAndGoAreNotTakenForEachOther() throws {
    let names: [String] = ["Noto Sans Hebrew", "Noto Sans CJK JP", "Noto Sans CJK KR"]
    for step in 0..<600 {
      // Each is a new string, which may well be stored where the last was.
      let text: AttributedText = "a".font(String(names[step % 3].reversed().reversed()))
      let font: FontInstance? = try stages.resolve(text).runStyles.first.map { stages.fonts[$0.fonts] }?.object.chain
        .primary
      #expect(font?.variant.face.family == names[step % 3])
    }
  }

  @Test func theAnalyzerFindsWhatUnicodeSays() throws {
    let analysis: Analysis = try stages.analyze("e\u{301} אב\u{2028}😀\r\nx")
    #expect(
      analysis.flags.indices.filter { analysis.flags[$0].contains(.startsCluster) } == [0, 2, 3, 4, 5, 6, 8, 10, 11])
    #expect(Array(analysis.byteOffsets) == [0, 1, 3, 4, 6, 8, 11, 11, 15, 16, 17, 18])
    #expect(analysis.characters[0..<5].map(\.level) == [0, 0, 0, 1, 1])
    #expect(analysis.characters[0..<5].map(\.script) == [.latin, .latin, .latin, .hebrew, .hebrew])
    #expect(analysis.hardLines.map(\.paragraph.offset) == [0, 0, 1])
    #expect(analysis.breaks.map(\.position) == [3, 6, 10, 11])
  }

  @Test func theAnalyzerReadsAnyMixOfShortAndLongSequences() throws {
    let pieces: [String] = ["a", "The old mill ", "é", "мельница", " ", "水車", "€", "😀", "\n", "\u{7FF}\u{800}\u{FFFF}"]
    for seed in RandomText.seeds {
      var random = RandomText(seed: seed)
      let runs: [String] = (0..<3).map { _ in (0..<random.pick([1, 2, 9])).map { _ in random.pick(pieces) }.joined() }
      let analysis: Analysis = try stages.analyze(runs[0].bold() + runs[1] + runs[2].italic())
      let scalars: [Unicode.Scalar] = Array(runs.joined().unicodeScalars)
      var offsets: [Int32] = [0]
      for scalar in scalars {
        let start: Int32 = offsets[offsets.count - 1]
        offsets += repeatElement(start, count: scalar.utf16.count - 1) + [start + Int32(UTF8.width(scalar))]
      }
      #expect(Array(analysis.utf16) == Array(runs.joined().utf16), "seed \(seed)")
      #expect(Array(analysis.byteOffsets) == offsets, "seed \(seed)")
      #expect(Array(analysis.spanEnds) == (1...3).map { runs.prefix($0).joined().utf16.count }, "seed \(seed)")
      #expect(
        analysis.characters.map(\.scalar) == scalars.flatMap { repeatElement($0.value, count: $0.utf16.count) },
        "seed \(seed)")
    }
  }

  @Test(arguments: [
    ("字(a)字カ字", "HiraHiraLatnHiraHiraHiraHira"), ("(字)a字", "HaniHaniHaniLatnHani"), ("字 한", "HangHangHang"),
    ("字한 あ", "HiraHangHangHira"), ("1ж(a)!", "CyrlCyrlCyrlLatnCyrlCyrl"),
  ])
  func punctuationAndHanTakeTheScriptAroundThem(text: String, scripts: String) throws {
    let found: [UInt32] = try stages.analyze(AttributedText(text)).characters.map(\.script)
    #expect(found.flatMap { withUnsafeBytes(of: $0.bigEndian, Array.init) } == Array(scripts.utf8))
  }

  @Test func aPageThatIsLearntWholeHasWhatICUSaysOfEachLetter() {
    let table = CharacterTable()
    let differing: [UInt32] = (0x4D00..<0xD800).filter { scalar in
      let (known, own): (CharacterProperties, CharacterProperties) = (table.properties(of: scalar), .init(scalar))
      return (known.scalar, known.script, known.flags, known.unitFlags, known.breakKind, known.clusterClass)
        != (scalar, own.script, own.flags, own.unitFlags, own.breakKind, own.clusterClass)
    }
    #expect(differing.isEmpty)
  }

  @Test func theShaperCutsStretchesAndGivesEms() throws {
    let shaped: ShapedText = try stages.shape("AV אב\t" + "To".bold())
    #expect(shaped.stretches.map(\.end) == [3, 5, 6, 8])
    #expect(stages.usedPlans.map(\.font.variant.name) == ["Inter 400", "Noto Sans Hebrew 400", "Inter 700"])
    let expected: [Oracle.Glyph] = Oracle.shape("AV ", size: 1)
    #expect(shaped.glyphs.prefix(3).map { Int($0.id) } == expected.map(\.id))
    #expect(shaped.glyphs.prefix(3).map(\.advance.value) == expected.map(\.advance))
  }

  @Test func harfBuzzGetsOnlyWhatARuleCanReach() throws {
    let words: String = "The ferry that leaves at 10:30 is never full in the winter"
    let shaped: ShapedText = try stages.shape(AttributedText(words))
    #expect(shaped.glyphs.map { Int($0.id) } == Oracle.shape(words).map(\.id))
    #expect((3...10).contains(shaped.harfBuzzUnitCount))
  }

  @Test func theMeasurerScalesTheSameGlyphs() throws {
    let whole: MeasuredText = try stages.measurer(mono("ab c").tracking(2)).text
    for (text, scale) in [(whole, 1), (MeasuredText(whole, scale: 0.5), 0.5)] {
      #expect(zip(text.measures.units, 0...).allSatisfy { isClose($0.x.points, Double($1) * 14 * scale) })
    }
  }

  @Test func aLayoutKeepsItsLinesWhileItsContextGoesOn() throws {
    let renderer = Renderer()
    let layouts: [TextLayout] = try ["aa b", "c dd e"].map { try layOut(mono($0), width: 30, renderer: renderer) }
    #expect(layouts.map { $0.lines.map(\.byteRange) } == [[0..<3, 3..<4], [0..<2, 2..<5, 5..<6]])
  }

  @Test func aLongLayoutKeepsItsGlyphsWhileItsContextGoesOn() throws {
    let renderer = Renderer()
    let layout: TextLayout = try layOut(mono(String(repeating: "abc ", count: 6_000)), width: 40, renderer: renderer)
    _ = try layOut(mono(String(repeating: "xyzw", count: 5_000)), renderer: renderer)
    let last: [TextLayout.Glyph] = layout.glyphs(in: layout.lines[5_999])
    #expect(last.map(\.id) == Oracle.shape("abc", font: bundled("NotoSansMono-Regular.ttf")).map(\.id))
    #expect(zip(last, [0, 12, 24]).allSatisfy { isClose($0.position.x, $1) })
  }

  @Test func theBreakerFillsEachSlotThatItIsGiven() throws {
    var breaker = LineBreaker(.first, measurer: try stages.measurer(mono("aa bb cc dd eeee ff")))
    let slots: [LineSlot] = [(0, 100), (50, 30), (0, 25), (10, 200)].map {
      LineSlot(start: Length(points: $0), length: Length(points: $1))
    }
    let lines: [BrokenLine] = try slots.map { try breaker.nextLine(in: $0) }
    #expect(lines.map(\.head) == [0..<8, 9..<11, 12..<14, 14..<19])
    #expect(lines.map(\.splitsWord) == [false, false, true, false])
    #expect(lines.map(\.slot) == slots)
    #expect(breaker.isFinished)
  }

  @Test(arguments: [
    ("aa bb", TextAlignment.start, [50.0, 10]), ("aa bb", .end, [56, 186]), ("\u{200F}aa bb", .start, [226, 266]),
  ])
  func thePlacerAlignsEachLineInItsSlot(words: String, alignment: TextAlignment, edges: [Double]) throws {
    let measurer: LineMeasurer = try stages.measurer(mono(words).alignment(alignment))
    var breaker = LineBreaker(.first, measurer: measurer)
    var lines = BufferOf<BrokenLine>()
    for (start, length) in [(50.0, 30.0), (10, 200)] {
      lines.append(try breaker.nextLine(in: LineSlot(start: Length(points: start), length: Length(points: length))))
    }
    let flow = TextFlow(
      measurer: measurer, box: FlowFiller.Box(width: 300, height: nil, maxLines: 0), lines: lines.view, lacksRoom: false
    )
    let layout: TextLayout = flow.layout(origin: .zero, width: 300)
    #expect(zip(layout.lines, edges).allSatisfy { isClose($0.x, $1) })
    #expect(layout.lines.count == lines.array.count)
  }
}
