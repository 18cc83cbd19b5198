import CFreeType
import CHarfBuzz
import ICUShim

/// The versions of Galley and of the libraries that decide its pixels.
package enum Versions {
  package static let galley: String = "0.3.0"

  package static let all: [String: String] = {
    var major: FT_Int = 0
    var minor: FT_Int = 0
    var patch: FT_Int = 0
    if let library = try? FreeTypeLibrary() {
      withExtendedLifetime(library) { FT_Library_Version(library.pointer, &major, &minor, &patch) }
    }
    return [
      "Galley": galley, "HarfBuzz": String(cString: hb_version_string()), "FreeType": "\(major).\(minor).\(patch)",
      "ICU": String(cString: galley_icu_version()),
    ]
  }()
}
