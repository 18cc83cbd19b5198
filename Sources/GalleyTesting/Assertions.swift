@_exported import GalleyBook
import GalleyPlatform
import Testing
import XCTest

/// Checks every story of `book`, in every variant, against the `Goldens` folder of the test's package.
///
/// It works in Swift Testing and in XCTest. `GALLEY_RECORD` chooses what is recorded (`missing`, `failed`, `all` or
/// `never`), and `GALLEY_SHARD=2/8` checks one part of a large set.
public func assertGoldens(
  of book: Book, variants: [Variant]? = nil, tolerance: Tolerance = .exact, folder: String? = nil,
  fileID: String = #fileID,
  file: StaticString = #filePath, line: Int = #line
) {
  let folder: String = folder ?? Book.goldensFolder(for: "\(file)")
  report(fileID: fileID, file: file, line: line) {
    try GoldenRun(folder: folder, tolerance: tolerance).problems(in: book.shots(variants: variants), of: book)
  }
}

/// Checks every story of `book`, in every variant, against its goldens, from an asynchronous test. Use it where a story
/// waits for an image or a view, since it blocks no thread that they may need.
public func assertGoldens(
  of book: Book, variants: [Variant]? = nil, tolerance: Tolerance = .exact, folder: String? = nil,
  fileID: String = #fileID, file: StaticString = #filePath, line: Int = #line
) async {
  await withTaskExecutorPreference(OwnThread()) { @concurrent in
    {
      assertGoldens(
        of: book, variants: variants, tolerance: tolerance, folder: folder, fileID: fileID, file: file, line: line)
    }()
  }
}

/// Checks one cell in each variant against `__Goldens__/<test file>/<name>__<variant>.png` beside the test's file.
///
/// The name is the test function's by default, so give one where a test checks several cells.
public func assertGolden(
  _ content: some Renderable, named name: String = #function, variants: [Variant] = Variant.standard,
  width: Double? = 375,
  traits: Traits = Traits(), renderer: Renderer = .shared, tolerance: Tolerance = .exact, fileID: String = #fileID,
  file: StaticString = #filePath, line: Int = #line
) {
  let component = String("\(file)".split(separator: "/").last?.dropLast(".swift".count) ?? "")
  let book = Book("", variants: variants, traits: traits, renderer: renderer) {
    Component(component) { Story(name.hasSuffix("()") ? String(name.dropLast(2)) : name) { content }.width(width) }
  }
  assertGoldens(
    of: book, tolerance: tolerance, folder: Files.folder(of: "\(file)") + "/__Goldens__", fileID: fileID, file: file,
    line: line)
}

/// Checks a decorator's cell in each variant, as `assertGolden` does for a cell.
public func assertGolden(
  _ decorator: some Decorator, named name: String = #function, variants: [Variant] = Variant.standard,
  width: Double? = 375,
  traits: Traits = Traits(), renderer: Renderer = .shared, tolerance: Tolerance = .exact, fileID: String = #fileID,
  file: StaticString = #filePath, line: Int = #line
) {
  assertGolden(
    AttributedCell(decorator: decorator), named: name, variants: variants, width: width, traits: traits,
    renderer: renderer,
    tolerance: tolerance, fileID: fileID, file: file, line: line)
}

/// Audits every story of `book` in every variant, and fails for each finding that the story does not waive.
public func assertAudit(
  of book: Book, variants: [Variant]? = nil, audit: Audit = Audit(), fileID: String = #fileID,
  file: StaticString = #filePath,
  line: Int = #line
) {
  report(fileID: fileID, file: file, line: line) {
    var common = CommonFindings()
    let own: [String] = try Book.byStory(book.shots(variants: variants)).flatMap { shots in
      let name: String = shots[0].storyName
      let own: Audit = audit.waiving(shots[0].story.options.waivedRules)
      let results: [AuditedVariant] = try withKey(name) {
        try shots.map { shot in
          let request: RenderRequest = try book.request(for: shot)
          return AuditedVariant(
            name: shot.name, request: request, findings: try own.findings(in: request, renderer: book.renderer))
        }
      }
      return FindingGroup.all(in: results).compactMap { group in
        guard let cause = group.finding.commonCause else { return group.line(for: name) }
        common.add(cause, of: name, line: group.line(for: name))
        return nil
      }
    }
    return own + common.lines
  }
}

/// Audits every story of `book` in every variant from an asynchronous test, without blocking a thread that a story's
/// images or views may need.
public func assertAudit(
  of book: Book, variants: [Variant]? = nil, audit: Audit = Audit(), fileID: String = #fileID,
  file: StaticString = #filePath, line: Int = #line
) async {
  await withTaskExecutorPreference(OwnThread()) { @concurrent in
    { assertAudit(of: book, variants: variants, audit: audit, fileID: fileID, file: file, line: line) }()
  }
}

private func report(fileID: String, file: StaticString, line: Int, problems: () throws -> [String]) {
  let messages: [String]
  do { messages = try problems() } catch { messages = ["\(error)"] }
  for message in messages {
    // A detached task or another thread cannot tell which library runs its test, so both are told.
    if Test.current == nil { XCTFail(message, file: file, line: UInt(line)) }
    Issue.record(
      Comment(rawValue: message),
      sourceLocation: SourceLocation(fileID: fileID, filePath: "\(file)", line: line, column: 1))
  }
}
