import Foundation

/// What the plugin `GalleyAppFiles` runs. Its arguments are the file for the symbols, the asset catalogs, `--`, and
/// then each of the app's files with the place for its copy.
@main enum Tool {
  static func main() {
    let arguments: [String] = Array(CommandLine.arguments.dropFirst())
    guard let divider = arguments.firstIndex(of: "--"), divider > 0 else {
      fail("the plugin GalleyAppFiles runs this tool")
    }
    var sources: [String] = []
    for index in stride(from: divider + 1, to: arguments.count - 1, by: 2) {
      guard let data = FileManager.default.contents(atPath: arguments[index]) else {
        fail("\(arguments[index]) cannot be read")
      }
      sources.append(String(decoding: data, as: UTF8.self))
      write(PortedFile(sources[sources.count - 1], path: arguments[index]).text, to: arguments[index + 1])
    }
    let symbols = AssetSymbols(catalogs: Array(arguments[1..<divider]), besides: sources)
    // A file that imports only Foundation gets Galley's `NSLocalizedString` by this import too.
    write("@_exported import GalleyUIKit\n" + symbols.text, to: arguments[0])
  }

  /// Leaves a file alone that is the same, so that it is not compiled again.
  private static func write(_ text: String, to path: String) {
    guard FileManager.default.contents(atPath: path) != Data(text.utf8) else { return }
    do { try Data(text.utf8).write(to: URL(fileURLWithPath: path)) } catch {
      fail("\(path) cannot be written: \(error)")
    }
  }

  private static func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data("error: \(message)\n".utf8))
    exit(1)
  }
}
