import GalleyPlatform

/// A program that converts a vector image, such as librsvg's `rsvg-convert`.
///
/// That library cannot be stopped once it draws, ends its process where it panics, and takes the system's fonts. In a
/// process of its own it can be held to limits, and given only Galley's fonts. A file on standard input has no
/// folder, so that the program follows no reference in it but a `data:` URI.
struct VectorConverter {
  static let librsvg = VectorConverter(program: "rsvg-convert", package: "librsvg2-bin", kind: "an SVG")
  static let poppler = VectorConverter(program: "pdftocairo", package: "poppler-utils", kind: "a PDF")

  private let program: String
  /// The Debian package that has the program.
  private let package: String
  /// What messages call the files that it reads.
  private let kind: String

  private static let mostSeconds: Double = 3
  private static let folderPrefix: String = "galley-svg-"
  /// The shell script that sets the limits and runs the converter.
  ///
  /// The shell owns the folder, and so removes it even where this process is killed. It says when it is ready for that,
  /// and waits until the folder is made and filled. A limit that cannot be set is already lower.
  private static let script: String = """
    folder=$1; shift
    trap 'command -p rm -rf -- "$folder"' EXIT
    trap 'exit 129' HUP; trap 'exit 130' INT; trap 'exit 131' QUIT; trap 'exit 143' TERM
    { ulimit -c 0; ulimit -t \(mostSeconds.plain); ulimit -d 700000; ulimit -f 500000; } 2>/dev/null
    echo >&0 && read -r line && cd "$folder" && "$@" <input
    """
  /// The size of file past which the converter is told to lift its limits. Otherwise libxml2 refuses a long attribute,
  /// such as an embedded photo.
  private static let longestUsualFile: Int = 9_000_000
  /// The converter's fontconfig file. The generic families come first, and Inter is the last resort.
  private static let fontConfiguration: String =
    "<fontconfig><dir prefix=\"relative\">fonts</dir><cachedir prefix=\"relative\">cache</cachedir>"
    + [("serif", "Noto Serif"), ("monospace", "Noto Sans Mono")].map {
      "<alias><family>\($0)</family><prefer><family>\($1)</family></prefer></alias>"
    }.joined()
    + "<match><edit name=\"family\" mode=\"append_last\"><string>Inter</string></edit></match></fontconfig>"

  /// Removes old working folders, once in a process. A folder is left only where its shell was killed outright, and one
  /// that is an hour old cannot be in use.
  private static let removalOfAbandonedFolders: Void = {
    let parent: String = FileManager.default.temporaryDirectory.path
    for name in Files.names(in: parent) where name.hasPrefix(folderPrefix) {
      var status = stat()
      guard UUID(uuidString: String(name.dropFirst(folderPrefix.count))) != nil,
        lstat("\(parent)/\(name)", &status) == 0, status.st_uid == getuid(), time(nil) - status.st_mtim.tv_sec > 3_600
      else { continue }
      try? FileManager.default.removeItem(atPath: "\(parent)/\(name)")
    }
  }()

  /// What one run takes before it draws, in the steps of a `WorkBudget`.
  static func work(for svg: [UInt8], fonts: [SVGFont]) -> Double {
    1.4e7 + 30 * Double(svg.count) + 2 * Double(fonts.reduce(0) { $0 + $1.bytes.count })
  }

  /// Runs the converter on `file`, and returns what it writes. Errors call the file `name`.
  func convert(_ file: [UInt8], name: String, fonts: [SVGFont], arguments: [String]) throws -> [UInt8] {
    _ = VectorConverter.removalOfAbandonedFolders
    let parent: String = try Files.resolved(FileManager.default.temporaryDirectory.path)
    let folder: String = "\(parent)/\(VectorConverter.folderPrefix)\(UUID().uuidString)"
    defer { try? FileManager.default.removeItem(atPath: folder) }
    // Nothing of this process's environment is passed on but its path, and no loader of images but those built in.
    let path: String = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin"
    let environment: [String] = [
      "PATH=\(Installation.programs):\(path)", "FONTCONFIG_FILE=\(folder)/fonts.conf", "HOME=\(folder)",
      "RAYON_NUM_THREADS=1", "GDK_PIXBUF_MODULE_FILE=/dev/null",
    ]
    let command: [String] =
      ["/bin/sh", "-c", VectorConverter.script, "sh", folder, program] + arguments
      + (Image.isSVG(file) && file.count > VectorConverter.longestUsualFile ? ["--unlimited"] : [])
    let ending: ChildProcess.Ending = try ChildProcess.run(command, environment: environment) {
      guard mkdir(folder, 0o700) == 0 else { throw Files.failure("create a folder for \(name) in", parent) }
      try Files.makeFolder(folder + "/fonts")
      try Files.write(file, to: folder + "/input")
      try Files.write(Array(VectorConverter.fontConfiguration.utf8), to: folder + "/fonts.conf")
      for (index, font) in fonts.enumerated() { try Files.write(Array(font.bytes), to: "\(folder)/fonts/\(index).ttf") }
    }
    guard ending.status == 0, !ending.output.isEmpty else { throw error(for: ending, name: name) }
    // No estimate can foresee what a filter takes, so CPU time far beyond the estimate is spent from the budget too. A
    // usual run adds nothing, so that its cost is the same on every machine.
    let unforeseen: Double = 1e9 * ending.seconds - 2 * VectorConverter.work(for: file, fonts: fonts) - 2e8
    try WorkBudget.spend(max(unforeseen, 0), remedy: "give it fewer or simpler SVG images")
    return ending.output
  }

  private func error(for ending: ChildProcess.Ending, name: String) -> GalleyError {
    let errors = String(decoding: ending.errors.prefix(2_000), as: UTF8.self)
    let reason: String = String(errors.drop(while: \.isNewline).prefix(300).prefix { !$0.isNewline }).replacing(
      " stdin", with: "")
    // A shell gives 127 for a program that it cannot find, and 128 and the signal for one that a signal ends.
    let signal: Int32 = ending.status - 128
    let isOverLimit: Bool =
      [SIGXCPU, SIGXFSZ].contains(signal) || ending.seconds > 0.9 * VectorConverter.mostSeconds
      || errors.contains("alloc")
    switch signal {
    case -1:
      return GalleyError(.unavailable, "\(name) is \(kind), which needs \(program); on Debian, install \(package)")
    case 1... where isOverLimit:
      return GalleyError(.limitExceeded, "\(name) is over the limit of 3 seconds or 700 MB for drawing \(kind)")
    case SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGKILL:
      return GalleyError(
        .unavailable, "\(name) was not drawn, since \(program) was stopped by signal \(signal); try again")
    case 1...:
      return GalleyError(.corruptData, "\(name) cannot be drawn: \(program) crashed with signal \(signal): \(reason)")
    default:
      return GalleyError(.corruptData, "\(name) cannot be drawn: \(reason)")
    }
  }
}
