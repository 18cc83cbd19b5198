import Foundation

/// What the plugin `GalleyAppFiles` runs. Its arguments are the list of files, the plugin's stamp, and the outputs.
@main enum Tool {
  static func main() {
    do {
      let arguments: [String] = Array(CommandLine.arguments.dropFirst())
      guard arguments.count > 2 else { throw ToolError("only the plugin GalleyAppFiles runs this tool") }
      try write(UUID().uuidString, to: arguments[1])
      try copy(FileList(at: arguments[0]), to: Array(arguments[2...]))
    } catch {
      FileHandle.standardError.write(Data("error: \(error)\n".utf8))
      exit(1)
    }
  }

  /// Writes the symbols of the assets to the first output, and a copy of each file to the next ones. The rest are empty.
  static func copy(_ list: FileList, to outputs: [String]) throws {
    guard list.sources.count < outputs.count else {
      throw ToolError(
        "the app has many more files than when the build was planned; run `touch Package.swift`, and build again")
    }
    let sources: [String] = try list.sources.map {
      String(decoding: try Data(contentsOf: URL(fileURLWithPath: $0)), as: UTF8.self)
    }
    // A file that imports only Foundation gets Galley's `NSLocalizedString` by this import too.
    let symbols: String =
      "@_exported import GalleyUIKit\n" + AssetSymbols(catalogs: list.catalogs, besides: sources).text
    let texts: [String] = [symbols] + zip(sources, list.sources).map { PortedFile($0, path: $1).text }
    for (index, output) in outputs.enumerated() { try write(index < texts.count ? texts[index] : "", to: output) }
  }

  /// Leaves a file alone that is the same, so that it is not compiled again.
  private static func write(_ text: String, to path: String) throws {
    guard FileManager.default.contents(atPath: path) != Data(text.utf8) else { return }
    try Data(text.utf8).write(to: URL(fileURLWithPath: path))
  }
}
