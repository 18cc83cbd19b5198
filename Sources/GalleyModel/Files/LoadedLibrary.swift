/// The functions of a C library that most cells do not need. As a static constant, it is loaded on first use.
package struct LoadedLibrary<Functions>: @unchecked Sendable {
  private let functions: Functions?
  private let need: String
  private let package: String

  /// Wraps `functions`, which are nil if the library is missing. For the error, `need` says what cannot be done without
  /// it, and `package` names it in Debian.
  package init(_ functions: Functions?, need: String, package: String) {
    self.functions = functions
    self.need = need
    self.package = package
  }

  package func get() throws(GalleyError) -> Functions {
    guard let functions else { throw GalleyError(.unavailable, "\(need); on Debian, install \(package)") }
    return functions
  }
}
