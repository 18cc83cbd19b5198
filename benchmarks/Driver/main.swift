import Galley
import GalleyPlatform

// Galley's side of benchmarks/run.py. Each mode prints one JSON object.
let words: [String] = Array(CommandLine.arguments.dropFirst())
do {
  switch (words.first, words.count) {
  case ("stages", 2...3): report(try Feed(path: words[1], font: words.dropFirst(2).first).stages())
  case ("layout", 2...3): report(try Feed(path: words[1], font: words.dropFirst(2).first).layoutTimes())
  case ("layouts", 2...3): report(try Feed(path: words[1], font: words.dropFirst(2).first).layouts())
  case ("heights", 2...3): report(try Feed(path: words[1], font: words.dropFirst(2).first).heights())
  case ("threads", 3): report(try await Feed(path: words[1], font: nil).throughput(by: words[2]))
  case ("encode", 2): report(try encodingTime(ofImagesIn: words[1]))
  case ("decorators", 2): report(try Decorators(feed: Feed(path: words[1], font: nil)).stages())
  case ("markup", 2): print(try Decorators(feed: Feed(path: words[1], font: nil)).pangoMarkup())
  case ("goldens", 3): report(try Feed(path: words[1], font: nil).goldenCheck(in: words[2]))
  case ("calls", 2): report(try callTime(ofDocumentsIn: words[1]))
  case ("audit", 2): report(try Feed(path: words[1], font: nil).audit())
  case ("tables", 2): report(try Tables(feed: Feed(path: words[1], font: nil)).figures())
  case ("soak", 2): report(try await Soak.run(count: Int(words[1]) ?? 0))
  case ("growth", 3): report(try Growth.measure(words[1], byteCount: Int(words[2]) ?? 0))
  default: throw GalleyError(.invalidValue, "run benchmarks/run.py, or `make bench`, rather than this driver")
  }
} catch {
  _ = Files.writeAll(Array("\(error)\n".utf8), to: STDERR_FILENO)
  exit(2)
}
