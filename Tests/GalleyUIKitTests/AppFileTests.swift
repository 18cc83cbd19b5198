import Foundation
import Testing

@testable import GalleyAppFileTool

struct AppFileTests {
  /// The lines of a file's copy, each with the number that the compiler would give it.
  private func lines(_ source: String) -> [String] {
    var number: Int = 0
    return PortedFile(source, path: "/a \"b\".swift").text.split(
      omittingEmptySubsequences: false, whereSeparator: \.isNewline
    ).compactMap { line in
      if let match = line.wholeMatch(of: /#sourceLocation\(file: "\/a \\"b\\".swift", line: (\d+)\)/) {
        number = Int(match.1) ?? 0
        return nil
      }
      defer { number += 1 }
      let own: String = line.trimmingCharacters(in: .whitespaces)
      return own.isEmpty ? nil : "\(number) \(own)"
    }
  }

  @Test(arguments: [("", "\n"), ("\u{FEFF}", "\r\n")]) func objectiveCIsLeftOut(start: String, newline: String) {
    let source: [String] = [
      "import class UIKit.UIView", "#if os(iOS) && !os(Linux)", "@objc(Name) final class A: UIKit.UIView {",
      "let s = #selector(", "A.tap(_:))", "@objc private func tap(_: Any) {}", "}", "#endif",
    ]
    #expect(
      lines(start + source.joined(separator: newline)) == [
        "1 import GalleyUIKit", "2 #if true && !false", "3 final class A: GalleyUIKit.UIView {",
        "4 let s = Selector(\"A.tap(_:)\")",
        "6 private func tap(_: Any) {}", "7 }", "8 #endif",
      ])
  }

  @Test func stringsAndCommentsStayAsTheyAre() {
    let source: [String] = [
      #"let a = "@objc \" #selector(a) \("import UIKit")" // @objc"#, "/* /* @objc */ @objc */",
      ##"let b = #"\(@objc" @objc"#, c = #/"@objc/#"##, #"let d = """"#, #"" @objc"#, #"""""#,
    ]
    #expect(lines(source.joined(separator: "\n")) == source.enumerated().map { "\($0 + 1) \($1)" })
    #expect(lines(#"let a = "\(#selector(b))""#) == [#"1 let a = "\(Selector("b"))""#])
  }

  @Test func anImportOfAnotherModuleIsConditional() {
    let own: [String] = lines("@preconcurrency import Combine\nlet a = 1")
    #expect(
      own.map { $0.dropFirst(2) } == [
        "#if canImport(Combine)", "@preconcurrency import Combine", "#endif", "let a = 1",
      ])
    #expect(own.last == "2 let a = 1")
  }

  @Test func anExtensionThatOverridesMovesIntoItsClass() {
    let source: String =
      "class A: B {\nlet a = 1\n}\nextension A: P {\n@objc override func f() {}\n}\nextension A {\nfunc g() {}\n}"
    #expect(
      lines(source) == [
        "1 class A: B {", "2 let a = 1", "5 override func f() {}", "3 }", "4 extension A: P {", "6 }",
        "7 extension A {", "8 func g() {}", "9 }",
      ])
  }

  @Test func anExtensionUnderAConditionStaysThere() {
    let source: String = "class A {\n}\n#if DEBUG\nextension A {\noverride func f() {}\n}\n#endif"
    #expect(lines(source) == source.split(separator: "\n").enumerated().map { "\($0 + 1) \($1)" })
  }

  @Test func anyStartOfAFileIsCopied() {
    let source: String = "import A; extension B { @objc( \"\\(#selector(a) /* } class B { #/ \"\"\" #if os("
    for length in 0...source.count {
      #expect(
        PortedFile(String(source.prefix(length)), path: "a").text.hasPrefix("#sourceLocation(file: \"a\", line: 1)\n"))
    }
  }

  @Test func aListNamesFilesAndFoldersAndOnlyThoseThatAreThere() throws {
    let folder: URL = FileManager.default.temporaryDirectory.appending(path: "\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    func list(_ text: String) throws -> FileList {
      try Data(text.utf8).write(to: folder.appending(path: "AppFiles.txt"))
      return try FileList(at: folder.path + "/AppFiles.txt")
    }
    for path in ["My App/A.xcassets", "My App/.build"] {
      try FileManager.default.createDirectory(at: folder.appending(path: path), withIntermediateDirectories: true)
    }
    for path in ["My App/A.swift", "My App/.build/B.swift"] { try Data().write(to: folder.appending(path: path)) }
    let found: FileList = try list("\u{FEFF}My App/ \r\n\r\n# a comment\r\n./My App/A.swift")
    #expect(
      found.sources == [folder.path + "/My App/A.swift"] && found.catalogs == [folder.path + "/My App/A.xcassets"])
    let error: ToolError? = #expect(throws: ToolError.self) { try list("My App\nC.swift") }
    #expect(error?.description.contains("AppFiles.txt:2:") == true)
    #expect(throws: ToolError.self) { try Tool.copy(found, to: [folder.path + "/only.swift"]) }
  }

  @Test func assetsGetXcodesSymbols() throws {
    let catalog: URL = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).xcassets")
    defer { try? FileManager.default.removeItem(at: catalog) }
    for path in [
      "tab-home.imageset", "Plain/URLIconImage.imageset", "1st.colorset", "Own.colorset", "Brand/AccentColor.colorset",
    ] {
      try FileManager.default.createDirectory(at: catalog.appending(path: path), withIntermediateDirectories: true)
    }
    try Data(#"{"properties": {"provides-namespace" : true}}"#.utf8).write(
      to: catalog.appending(path: "Brand/Contents.json"))
    let text: String = AssetSymbols(
      catalogs: [catalog.path],
      besides: ["extension UIColor { static let own = UIColor() }\nenum Theme { static let tabHome = 1 }"]
    ).text
    #expect(
      text.matches(of: /let `(\w+)` = \w+\(name: "(.*?)"/).map { "\($0.1)=\($0.2)" } == [
        "urlIcon=URLIconImage", "tabHome=tab-home", "_1st=1st", "accent=Brand/AccentColor", "own=Own",
      ])
    #expect(text.contains("enum `Brand`") && text.contains("var `tabHome`: UIImage") && !text.contains("var `own`"))
  }
}
