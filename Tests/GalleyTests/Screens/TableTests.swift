import GalleyBook
import Testing

/// A list that closures on any thread can add to.
final class Log<Entry: Sendable>: Sendable {
  private let entries: Locked<[Entry]> = Locked([])

  func add(_ entry: Entry) { entries.withLock { $0.append(entry) } }

  /// The entries since the last call.
  func take() -> [Entry] {
    entries.withLock { entries in
      defer { entries = [] }
      return entries
    }
  }
}

struct TableTests {
  /// Exactly 50 points tall, and tells a log each time that it is asked for its text.
  private struct Counted: Decorator {
    var number: Int
    var log: Log<Int>

    func attributedTitle(_ traits: Traits) -> AttributedText {
      log.add(number)
      return Run("\(number)").lineHeight(28)
    }
  }

  private let log = Log<Int>()

  private func table(rows count: Int) -> Table {
    Table { Module(rows: (0..<count).map { Row(Counted(number: $0, log: log)) }) }
  }

  @Test func aViewportOfAHundredThousandRowsPreparesOnlyItsOwn() throws {
    var table: Table = table(rows: 100_000).viewport(height: 120)
    #expect(try table.layout().rows.map(\.frame.y) == [0, 50, 100])
    #expect(log.take() == [0, 1, 2])
    table.offset = 44 * 70_000 + 10
    #expect(try table.layout().rows.map(\.frame.y) == [-10, 40, 90])
    #expect(log.take() == [70_000, 70_001, 70_002])
    (table.anchor, table.offset) = (RowIndex(row: 500), -60)
    #expect(try table.layout().rows.map(\.index.row) == [498, 499, 500, 501])
    #expect(log.take().count == 4)
    table.offset = 1e9
    #expect(try table.layout().rows.last?.frame.maxY == 120)
    #expect(log.take() == [99_999, 99_998, 99_997])
    table.height = nil
    #expect(failure { try table.layout() }?.kind == .limitExceeded)
    #expect(log.take().isEmpty)
  }

  @Test func changingOneRowLaysOutOnlyThatRow() throws {
    var table: Table = table(rows: 100_000).viewport(height: 200)
    _ = (try table.layout(), log.take())
    table.modules[0].rows[2] = Row(Counted(number: -2, log: log))
    #expect(try table.layout().drawing.texts.map(\.layout.text.string) == ["0", "1", "-2", "3"])
    #expect(log.take() == [-2])
    _ = try table.layout(width: 300)
    _ = try table.layout(traits: .dark)
    #expect(log.take().count == 8)
    for _ in 0..<2 { _ = try table.layout(renderer: plainRenderer) }
    #expect(log.take().count == 8)
  }

  @Test(arguments: [Table.Style.plain, .grouped])
  func aViewportIsAPartOfTheWhole(style: Table.Style) throws {
    let table = Table(style: style) {
      Module(header: "One", footer: "End") { for text in ["a", prose, "c"] { Row(text) } }
      Module(rows: [])
      Module { Row(AttributedCell(decorator: PlainDecorator("d", background: .clear, insets: .zero))) }
    }
    let whole: Bitmap = try table.render(width: 140, scale: 1)
    let bytes: [UInt8] = whole.rgbaBytes
    for (offset, top) in [(-9, 0), (0, 0), (41, 41), (130, 130), (9_000, whole.height - 60)] {
      let part: Bitmap = try table.viewport(height: 60, offset: Double(offset)).render(width: 140, scale: 1)
      #expect(part.rgbaBytes[...] == bytes[top * 560..<(top + 60) * 560], "at \(offset)")
    }
    #expect(try table.render(width: 140, scale: 1, renderer: plainRenderer) == whole)
  }

  @Test(arguments: [1.0, 2, 3])
  func aSeparatorIsOnePixelFromTheLeadingInset(scale: Double) throws {
    for (traits, left) in [(Traits.light, 16 * Int(scale)), (.rightToLeft, 0)] {
      let bitmap: Bitmap = try Table { Module { "" } }.render(width: 40, scale: scale, traits: traits)
      let line: [(x: Int, y: Int)] = bitmap.places(where: \.isInk)
      #expect(line.count == 24 * Int(scale))
      #expect(line[0] == (left, 44 * Int(scale) - 1))
    }
  }

  @Test func aTapSelectsItsRow() async throws {
    let layout: TableLayout = try Table {
      Module(rows: ["a"])
      Module(header: "Header", rows: ["b", "c"]) { [log] in log.add($0) }
    }.layout()
    #expect(layout.row(at: layout.rows[2].frame.center) == RowIndex(module: 1, row: 1))
    #expect(try await layout.tap(at: layout.rows[2].frame.center))
    #expect(log.take() == [1])
    for y in [20.0, 50, -1, 900, .nan] { #expect(try await !layout.tap(at: Point(x: 5, y: y))) }
  }

  @Test func aFaultNamesItsRow() {
    let table = Table { Module(rows: ["a", Row(Icon("stra"))]) }
    #expect(failure { try table.layout() }?.key == "modules[0].rows[1].icon")
    #expect(failure { try table.viewport(height: 9, from: RowIndex(row: 2)).layout() }?.key == "anchor")
  }

  @Test func theAuditSeesEachRowWhereItIs() throws {
    let table = Table {
      Module {
        PlainDecorator(Run("White").color(.white), background: .black)
        PlainDecorator(Run("Faint").color(.white))
        PlainDecorator(Run("Cut"), insets: Insets(top: 11, leading: -3, bottom: 11, trailing: 0))
      }
    }
    let findings: [Audit.Finding] = try Audit().findings(in: RenderRequest(table.viewport(height: 95, offset: 20)))
    #expect(findings.map(\.rule) == [.clipped, .contrast])
    #expect(findings[0].message.hasSuffix("past the left edge"))
    #expect(findings[1].frame?.center.y.rounded() == 46)
  }
}
