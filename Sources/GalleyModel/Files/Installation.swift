import LoaderShim

/// The programs and data that the archive of `make dist` and the Python wheel bring with them. They are found relative
/// to Galley's own binary, which is in the installation's `bin` or `lib`.
package enum Installation {
  private static let folder: String =
    Files.folder(of: (try? Files.resolved(String(cString: galley_own_file()))) ?? "/") + "/.."

  package static var programs: String { folder + "/libexec/galley" }

  /// The folder of the installation's hyphenation dictionaries, or nil if it has none and the system's must do.
  package static var hyphenation: String? {
    Files.isFolder(folder + "/share/galley/hyphen") ? folder + "/share/galley/hyphen" : nil
  }
}
