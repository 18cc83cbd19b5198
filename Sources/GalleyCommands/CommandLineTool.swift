import CMalloc
import GalleyBatch
import GalleyBook

/// The commands of `galley`, and those that a package's own executable gets for its book.
///
/// The exit status is 0 for success, 1 where a check found something, and 2 for bad input or usage.
public enum CommandLineTool {
  /// Runs a command on cell documents, and returns its exit status.
  public static func run(_ arguments: [String]) -> Int32 {
    Program(
      name: "galley", summary: "Galley draws attributed-text cells to PNG, JPEG, WebP, SVG or PDF.",
      notes: """
        A command's FILE holds cells as JSON Lines, one JSON object or an array; - is standard input. For example:

          echo '{"name": "hello", "text": "Hello"}' | galley render - --out .


        """,
      commands: [
        RenderCommand.command, PipeCommand.command, LayoutCommand.command, CheckCommand.command, AcceptCommand.command,
        CatalogCommands.site,
        CatalogCommands.serve, AuditCommand.command, BenchCommand.command,
      ]
    ).run(arguments)
  }

  /// Runs a command on cell documents in a process that does nothing else, and so may tune the memory allocator.
  package static func runAsProcess(_ arguments: [String]) -> Int32 {
    // At glibc's default limits, each large photo's memory goes back to the kernel, and the next pays for every page
    // again. These are the highest limits that glibc would come to by itself.
    mallopt(M_MMAP_THRESHOLD, 32 << 20)
    mallopt(M_TRIM_THRESHOLD, 64 << 20)
    return run(arguments)
  }

  /// Runs a command on the stories of `book`, and returns its exit status.
  public static func run(_ arguments: [String], book: Book, programName: String = "book") -> Int32 {
    Program(
      name: programName, summary: "The stories of \(book.title).", notes: "", commands: BookCommands(book: book).all
    ).run(arguments)
  }
}
