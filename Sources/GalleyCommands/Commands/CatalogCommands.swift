import GalleyBatch
import GalleyBook
import GalleyPlatform

/// `site` and `serve` for cell documents, and what they share with a book's.
enum CatalogCommands {
  static let outOption = Option("out", "DIR", "The folder to write to. It is created if it is missing.")

  static let siteOptions: [Option] = [
    outOption,
    Option("link", "TITLE=URL", repeatable: true, "Link to another page, by a path or over http or https. Repeatable."),
  ]

  /// How many rows of data the live catalog shows, since it lays every cell out again at each save.
  private static let mostLiveRows: Int = 200

  static let site = Command(
    name: "site", usage: "FILE --out DIR", summary: "Write a catalog that opens from DIR/index.html.",
    options: siteOptions + CellInput.options
  ) { arguments in
    try writeSite(arguments) {
      let loaded = try DocumentCatalog(arguments)
      return (loaded.catalog, loaded.problems)
    }
  }

  static let serve = Command(
    name: "serve", usage: "FILE", summary: "Serve a catalog with live controls on 127.0.0.1.",
    options: CatalogServer.options + CellInput.options
  ) { arguments in
    let paths: [String] = try [arguments.file()] + ["data", "font", "strings", "assets"].flatMap(arguments.all)
    guard !paths.contains("-") || !arguments.has("watch") else {
      throw arguments.usage("--watch needs a file, not standard input")
    }
    var watcher = FileWatcher(paths)
    var loaded = try DocumentCatalog(arguments, mostRows: mostLiveRows)
    let server = CatalogServer(loaded.catalog)
    server.show(loaded.problems.joined(separator: "\n"))
    _ = try server.start(arguments)
    while true {
      var images = FileWatcher(loaded.imagePaths)
      while !arguments.has("watch") || !(watcher.poll() || images.poll()) { usleep(200_000) }
      repeat { usleep(50_000) } while watcher.poll() || images.poll()
      do {
        loaded = try DocumentCatalog(arguments, mostRows: mostLiveRows)
        // While the only cell is half typed, the page keeps its last picture under the error.
        if loaded.problems.isEmpty || !loaded.catalog.book.components[0].stories.isEmpty {
          server.replace(loaded.catalog)
        }
        server.show(loaded.problems.joined(separator: "\n"))
      } catch {
        server.show("\(error)")
      }
    }
  }

  /// Writes the catalog that `load` makes to the folder of `--out`. The options are checked before anything is loaded.
  static func writeSite(_ arguments: Arguments, load: () throws -> (Catalog, problems: [String])) throws -> Status {
    let folder: String = try arguments.required("out")
    let links: [(title: String, url: String)] = try arguments.all("link").map { link in
      guard let parts = link.wholeMatch(of: /([^=]+)=(https?:\/\/.+|[^:]+)/) else {
        throw GalleyError(
          .invalidValue, key: "--link", "expected a title and a path or a web address, not \(link.debugDescription)")
      }
      return (String(parts.1), String(parts.2))
    }
    var (catalog, problems): (Catalog, [String]) = try load()
    catalog.links = links
    let isParallel: Bool = arguments.value("jobs") != "1"
    for problem in problems { Console.complain(problem) }
    let (page, failures): (String, [String]) = try catalog.write(to: folder, isParallel: isParallel)
    for failure in failures { Console.complain(failure) }
    try Console.say("The catalog is in " + page)
    return problems.isEmpty && failures.isEmpty ? .success : .badInput
  }
}

/// A file's cells as the stories of one component.
private struct DocumentCatalog {
  var catalog: Catalog
  var problems: [String]
  var imagePaths: [String]

  init(_ arguments: Arguments, mostRows: Int = .max) throws {
    var input = try CellInput(arguments, multiplies: false)
    if let folder = arguments.value("out"), !Files.names(in: folder).isEmpty { try input.protectImages() }
    let variants: [Variant] = try Variant.all(in: arguments)
    var reader = try input.reader()
    var names = NameRegistry()
    var stories: [Story] = []
    var problems: [String] = []
    var log = ComplaintLog()
    while let cell = try reader.next(limit: 1).first {
      guard cell.row?.number ?? 0 <= mostRows else {
        problems.append("Only the first \(mostRows) rows are shown.")
        break
      }
      let document: Result<CellDocument, any Error> = Result { try cell.document(assets: input.assets) }
      do {
        let name: String = try names.claim(document, for: cell)
        let job: CellJob = try input.jobs(for: document.get(), named: name)[0]
        _ = try job.request.unscaledDrawing(renderer: input.renderer)
        stories.append(
          Story(
            job.name, json: cell.text, request: job.request, waivedRules: try job.document.waivedRules(),
            auditedAppearance: job.hasFixedBackground && !arguments.has("variants")
              ? job.request.traits.appearance : nil))
      } catch {
        let complaint: Complaint = input.complaint(about: error, in: cell, document: try? document.get())
        if let line = log.line(for: complaint) { problems.append(line) }
      }
    }
    problems += log.summary(of: input.dataName)
    let title = String(input.displayName.split(separator: "/").last ?? "")
    catalog = Catalog(Book(title, renderer: input.renderer) { Component(title) { stories } }, variants: variants)
    self.problems = problems + catalog.problems
    imagePaths = input.images.requestedPaths
  }
}
