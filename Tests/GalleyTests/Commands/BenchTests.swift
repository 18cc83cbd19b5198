import Foundation
import Galley
import Testing

struct BenchTests {
  /// Only which stages are named is checked, and no time.
  @Test func benchNamesTheStagesOfEachCell() throws {
    let scratch = try Scratch()
    try scratch.write("q.jpg", Files.read(fixture("quarters-1.jpg")))
    let cell: String =
      #"{"name": "card", "text": "a", "width": 9, "height": 9, "scale": 1, "insets": 0, "backgroundImage": "q.jpg", "#
      + #""gradient": {"colors": ["clear", "black"]}, "shadow": {"blur": 1}}"#
    try scratch.write("a.jsonl", ("\n" + cell).utf8)
    let run = try scratch.shell("galley bench a.jsonl --json --format jpeg")
    let figures: [String: Any] = try #require(
      JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any])
    let shares: [String: Double] = try #require(figures["shares"] as? [String: Double])
    #expect(
      shares.keys.sorted() == ["boxes", "decoding", "encoding", "gradients", "images", "layout", "shadows", "text"])
    #expect(isClose(shares.values.reduce(0, +), 1))
    let slowest: [String: Any] = try #require((figures["slowest"] as? [[String: Any]])?.first)
    #expect(slowest["line"] as? Int == 2)
    #expect(slowest["name"] as? String == "card")
    #expect(shares[try #require(slowest["stage"] as? String)] == shares.values.max())
  }

  /// The converter sleeps for two seconds, which is many times the CPU time of the cell on any machine.
  @Test func benchCountsNoTimeThatIsSpentWaiting() throws {
    let scratch = try Scratch()
    try scratch.write("a.svg", #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2"/>"#.utf8)
    try scratch.write("bin/rsvg-convert", "#!/bin/sh\nsleep 2\nexec /usr/bin/rsvg-convert \"$@\"\n".utf8)
    let run = try scratch.shell(
      #"chmod +x bin/*; echo '{"width": 40, "runs": [{"image": "a.svg"}]}' | PATH=$PWD/bin:$PATH galley bench - --json"#
    )
    let figures: [String: Any] = try #require(
      JSONSerialization.jsonObject(with: Data(run.output.utf8)) as? [String: Any])
    let slowest: [String: Any] = try #require((figures["slowest"] as? [[String: Any]])?.first)
    #expect(try #require(slowest["microseconds"] as? Double) < 2e6)
  }
}
