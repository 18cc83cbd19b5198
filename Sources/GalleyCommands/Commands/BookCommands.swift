import GalleyBatch
import GalleyBook
import GalleyPlatform

extension Book {
  /// Runs the command that the process's arguments name on this book, and exits. Call it from your own executable.
  public func runCommandLine() -> Never {
    let program: String = CommandLine.arguments.first?.split(separator: "/").last.map(String.init) ?? "book"
    exit(CommandLineTool.run(Array(CommandLine.arguments.dropFirst()), book: self, programName: program))
  }
}

/// The commands of a package's own executable.
struct BookCommands: Sendable {
  let book: Book

  var all: [Command] {
    let out: Option = CatalogCommands.outOption
    return [
      Command(
        name: "check", usage: "",
        summary: "Compare each story with its goldens, in the package's Goldens folder by default.",
        options: GoldenCheck.options + Variant.options, run: check),
      Command(
        name: "accept", usage: "", summary: AcceptCommand.command.summary,
        options: AcceptCommand.options + Variant.options, run: accept),
      Command(
        name: "render", usage: "--out DIR", summary: "Write DIR/Component/Story__variant.png for each story.",
        options: [out, GoldenCheck.filterOption] + OutputFormat.options + Variant.options, run: render),
      Command(
        name: "audit", usage: "", summary: AuditCommand.command.summary,
        options: AuditRun.options + [GoldenCheck.filterOption] + Variant.options,
        run: audit),
      Command(
        name: "site", usage: "--out DIR", summary: CatalogCommands.site.summary,
        options: CatalogCommands.siteOptions + Variant.options
      ) { arguments in
        try CatalogCommands.writeSite(arguments) {
          let catalog: Catalog = try catalog(arguments)
          return (catalog, catalog.problems)
        }
      },
      Command(
        name: "serve", usage: "", summary: CatalogCommands.serve.summary,
        options: CatalogServer.options + Variant.options, run: serve),
    ]
  }

  private func goldensFolder(_ arguments: Arguments) -> String {
    arguments.value("goldens") ?? Book.goldensFolder(for: book.file)
  }

  /// An executable in SwiftPM's build folder is on nobody's path, so a hint must say how to run it.
  private static var launcher: String {
    CommandLine.arguments.first?.split(separator: "/").contains(".build") == true ? "swift run " : ""
  }

  private func filteredShots(_ arguments: Arguments, default standard: [Variant] = []) throws -> [Book.Shot] {
    let chosen: [Book.Shot] = try shots(arguments, default: standard).filter { arguments.passesFilter($0.name) }
    if chosen.isEmpty { try arguments.refuseUnmatchedFilter() }
    return chosen
  }

  private func shots(_ arguments: Arguments, default standard: [Variant] = []) throws -> [Book.Shot] {
    try arguments.refuseOperands()
    let variants: [Variant] = try Variant.all(in: arguments, default: standard)
    return try book.shots(variants: variants.isEmpty ? nil : variants)
  }

  private func catalog(_ arguments: Arguments) throws -> Catalog {
    try arguments.refuseOperands()
    return Catalog(book, variants: try Variant.all(in: arguments))
  }

  private func serve(_ arguments: Arguments) throws -> Status {
    let rebuilder: PackageRebuilder? = arguments.has("watch") ? try PackageRebuilder(book: book) : nil
    let server = CatalogServer(try catalog(arguments))
    let port: Int = try server.start(arguments)
    // The server's threads may need the main actor, so the main thread serves them while another watches the files.
    let failure: Locked<(any Error)?> = Locked(nil)
    MainThread.serve {
      // A dispatch queue's threads block all signals, and the rebuilt program that replaces this one would inherit
      // that.
      var none = sigset_t()
      pthread_sigmask(SIG_SETMASK, &none, nil)
      do { try rebuilder?.watch(server: server, port: port) } catch { return failure.withLock { $0 = error } }
      while true { pause() }
    }
    if let error = failure.withLock({ $0 }) { throw error }
    return .success
  }

  private func check(_ arguments: Arguments) throws -> Status {
    let check = try GoldenCheck(
      arguments, folder: goldensFolder(arguments), owner: book.owner, narrowing: Variant.options.map(\.name),
      launcher: BookCommands.launcher)
    let (results, status): ([GoldenResult], Status) = BookCommands.reportFailures(
      check.goldens.check(try shots(arguments).filter { check.includes($0.name) }, of: book))
    return try check.finish(results, status: status, isEmpty: book.components.allSatisfy(\.stories.isEmpty))
  }

  /// Accepts the failures that still stand. Code has no fingerprint, so each story that failed is drawn again.
  private func accept(_ arguments: Arguments) throws -> Status {
    let all: [Book.Shot] = try shots(arguments) + book.shots()
    let byName: [String: Book.Shot] = Dictionary(all.map { ($0.name, $0) }) { first, _ in first }
    return try AcceptCommand.accept(in: goldensFolder(arguments), arguments) { name, png, owner in
      guard let shot = byName[name] else {
        return owner == nil || owner == book.owner
          ? "no story has that name now, or it needs the check's options for variants" : "it is not this book's"
      }
      do {
        let failed = try Image(file: png, name: "the failure", mostPixels: Limits.pixelsOut)
        return try book.renderer.render(book.request(for: shot)).hasPixels(of: failed)
          ? nil : "its story is drawn differently now"
      } catch {
        return "\(error)"
      }
    }
  }

  private func render(_ arguments: Arguments) throws -> Status {
    let folder: String = try arguments.required("out")
    let format = try OutputFormat(arguments)
    let shots: [Book.Shot] = try filteredShots(arguments)
    for path in Set(shots.map { Files.folder(of: "\(folder)/\($0.name)") }) { FileDraft.removeAbandoned(in: path) }
    let (paths, status): ([String], Status) = BookCommands.reportFailures(
      shots.map(isParallel: true) { shot in
        Result {
          let path: String = "\(folder)/\(shot.name).\(format.fileExtension)"
          try withKey(shot.name) {
            let request: RenderRequest = try book.request(for: shot)
            let drawing: Drawing = try book.renderer.drawing(for: request)
            try Files.create(format.file(of: drawing, scale: request.scale, renderer: book.renderer), at: path)
          }
          return path
        }
      })
    try Console.say(paths.joined(separator: "\n"))
    return status
  }

  private func audit(_ arguments: Arguments) throws -> Status {
    let run = try AuditRun(arguments)
    let (outcomes, status): ([AuditRun.Outcome], Status) = BookCommands.reportFailures(
      Book.byStory(
        try filteredShots(arguments, default: arguments.has("locales") || arguments.has("widths") ? book.variants : [])
      ).map(isParallel: true) { shots in
        let name: String = shots[0].storyName
        return Result {
          try withKey(name) {
            try run.outcome(
              for: name, in: shots.map { ($0.variant, try book.request(for: $0)) },
              waiving: shots[0].story.options.waivedRules, renderer: book.renderer)
          }
        }
      })
    _ = try Console.write(run.output(of: outcomes) + run.summary)
    try run.reports.write(outcomes.map(\.verdict), isComplete: status == .success)
    return max(status, outcomes.contains(where: \.hasFindings) ? .found : .success)
  }

  private static func reportFailures<Value>(_ results: [Result<Value, any Error>]) -> ([Value], Status) {
    for case .failure(let error) in results { Console.complain("\(error)") }
    let values: [Value] = results.compactMap { try? $0.get() }
    return (values, values.count == results.count ? .success : .badInput)
  }
}
