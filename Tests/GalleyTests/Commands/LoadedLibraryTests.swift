import GalleyBook
import Testing

/// The libraries that are loaded on first use.
struct LoadedLibraryTests {
  /// The file of a library that has another name in each release, as the linker's cache knows it.
  private static func file(of library: String) -> String {
    (try? Scratch().shell("/sbin/ldconfig -p | grep -o '\(library).so.[0-9][^ ]*' | sort -u").output)?.trimmingSpace
      ?? ""
  }

  /// Each with a cell that needs it, any flags, and its package.
  private static let libraries: [(file: String, cell: String, flags: String, package: String)] = [
    ("libspng.so.0", #"{"text": "a", "backgroundImage": "p.png"}"#, "", "libspng0"),
    ("libturbojpeg.so.0", #"{"text": "a"}"#, "--format jpeg", "libturbojpeg0"),
    ("libwebp.so.7", #"{"text": "a"}"#, "--format webp", "libwebp7"),
    (file(of: "libcmark-gfm-extensions"), #"{"markdown": "*a*"}"#, "", "libcmark-gfm-extensions-dev"),
    (file(of: "libzint"), #"{"row": [{"code": "a"}]}"#, "", "libzint-dev"),
  ]

  @Test func aPlainCellLoadsNone() throws {
    let scratch = try Scratch()
    try scratch.write("c.json", #"{"text": "a"}"#.utf8)
    let loaded: String = try scratch.shell("LD_DEBUG=files galley render c.json --out o").errors
    #expect(loaded.contains("libharfbuzz"))
    #expect(LoadedLibraryTests.libraries.map(\.file).filter { loaded.contains($0) } == [])
  }

  @Test func aGoldenThatCannotBeReadForLackOfOneHasNotChanged() throws {
    let scratch = try Scratch()
    try scratch.write("c.json", #"{"name": "a", "text": "a"}"#.utf8)
    try scratch.write("lib/libspng.so.0", "broken".utf8)
    #expect(try scratch.shell("galley check c.json --goldens g --record").status == 0)
    let result = try scratch.shell("LD_LIBRARY_PATH=lib galley check c.json --goldens g")
    #expect(result.status == 2)
    #expect(!(result.output + result.errors).contains("galley accept"))
  }

  @Test(arguments: libraries.indices)
  func oneThatCannotBeLoadedIsNamed(index: Int) throws {
    let (file, cell, flags, package): (String, String, String, String) = LoadedLibraryTests.libraries[index]
    let scratch = try Scratch()
    try scratch.write("c.json", cell.utf8)
    try scratch.write("p.png", draw("a").png())
    #expect(try scratch.shell("galley render c.json --out o \(flags)").status == 0)
    try scratch.write("lib/\(file)", "broken".utf8)
    let result = try scratch.shell("LD_LIBRARY_PATH=lib galley render c.json --out o \(flags)")
    #expect(result.status == 2)
    #expect(result.errors.contains("install \(package)"))
  }
}
