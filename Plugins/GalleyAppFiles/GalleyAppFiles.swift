import Foundation
import PackagePlugin

/// Compiles an app's own files into a target, and leaves them as they are. The target's `AppFiles.txt` names them.
@main struct GalleyAppFiles: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let list: URL = target.directoryURL.appending(path: "AppFiles.txt")
    let (sources, catalogs): ([URL], [URL]) = try files(listedIn: list)
    let folder: URL = context.pluginWorkDirectoryURL
    // Swift takes each file name only once in a module, and an app's files may come from several.
    var counts: [String: Int] = [:]
    let copies: [URL] = sources.map { source in
      let name: String = source.deletingPathExtension().lastPathComponent
      counts[name, default: 0] += 1
      return folder.appending(path: "\(name)-\(counts[name] ?? 1).swift")
    }
    let symbols: URL = folder.appending(path: "AppSymbols.swift")
    let pairs: [String] = zip(sources, copies).flatMap { [$0.path, $1.path] }
    return [
      .buildCommand(
        displayName: "Reading the app's files of \(target.name)",
        executable: try context.tool(named: "GalleyAppFileTool").url,
        arguments: [symbols.path] + catalogs.map(\.path) + ["--"] + pairs,
        inputFiles: [list] + sources
          + catalogs.flatMap { everything(in: $0).filter { $0.lastPathComponent == "Contents.json" } },
        outputFiles: [symbols] + copies)
    ]
  }

  /// The Swift files and the asset catalogs that a list names, by themselves or by their folders.
  private func files(listedIn list: URL) throws -> (sources: [URL], catalogs: [URL]) {
    guard FileManager.default.fileExists(atPath: list.path) else {
      throw Failure(description: "\(list.path) is missing; it names the app's files or folders, one on each line")
    }
    var found: Set<URL> = []
    let lines: [Substring] = try String(contentsOf: list, encoding: .utf8).split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    for (index, line) in lines.enumerated() {
      let path: String = line.trimmingCharacters(in: .whitespaces.union(["\u{FEFF}"]))
      guard !path.isEmpty, !path.hasPrefix("#") else { continue }
      let place: URL = URL(fileURLWithPath: path, relativeTo: list.deletingLastPathComponent()).standardizedFileURL
      let own: [URL] = ([place] + everything(in: place)).filter { ["swift", "xcassets"].contains($0.pathExtension) }
      guard FileManager.default.fileExists(atPath: place.path), !own.isEmpty else {
        throw Failure(
          description: "\(list.path):\(index + 1): there is no Swift file or asset catalog at \(place.path)")
      }
      found.formUnion(own.map { URL(fileURLWithPath: $0.path) })
    }
    let all: [URL] = found.sorted { $0.path < $1.path }
    return (all.filter { $0.pathExtension == "swift" }, all.filter { $0.pathExtension == "xcassets" })
  }

  private func everything(in folder: URL) -> [URL] {
    FileManager.default.enumerator(at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles)?.compactMap
    { $0 as? URL } ?? []
  }
}

private struct Failure: Error, CustomStringConvertible {
  let description: String
}
