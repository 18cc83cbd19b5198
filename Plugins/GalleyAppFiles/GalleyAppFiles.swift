import Foundation
import PackagePlugin

/// Compiles an app's own files into a target, and leaves them as they are. The target's `AppFiles.txt` names them.
///
/// SwiftPM asks a plugin again only when the package's own folders change, and the app's files are outside them. So the
/// tool reads the list in every build, and has some spare outputs for files that have been added since.
@main struct GalleyAppFiles: BuildToolPlugin {
  private static let spareCount: Int = 32

  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let list: URL = target.directoryURL.appending(path: "AppFiles.txt")
    let folder: URL = context.pluginWorkDirectoryURL
    // The tool changes this input each time, and so is run again in the next build.
    let stamp: URL = folder.appending(path: "stamp")
    try Data().write(to: stamp)
    let outputs: [URL] = (0...estimatedFileCount(in: list) + GalleyAppFiles.spareCount).map {
      folder.appending(path: "AppFile\($0).swift")
    }
    return [
      .buildCommand(
        displayName: "Reading the app's files of \(target.name)",
        executable: try context.tool(named: "GalleyAppFileTool").url,
        arguments: ([list, stamp] + outputs).map(\.path), inputFiles: [list, stamp], outputFiles: outputs)
    ]
  }

  private func estimatedFileCount(in list: URL) -> Int {
    ((try? String(contentsOf: list, encoding: .utf8)) ?? "").split(whereSeparator: \.isNewline).reduce(0) {
      count, line in
      let place = URL(
        fileURLWithPath: line.trimmingCharacters(in: .whitespaces), relativeTo: list.deletingLastPathComponent())
      return count + max(FileManager.default.subpaths(atPath: place.path)?.count { $0.hasSuffix(".swift") } ?? 0, 1)
    }
  }
}
