import GalleyBatch
import GalleyBook

/// The `accept` command, which makes the images that failed their last check the goldens.
enum AcceptCommand {
  static let command = Command(
    name: "accept", usage: "--goldens DIR",
    summary: "Make the images that failed their last check the goldens, unless their cells have changed since.",
    options: options, run: run)

  static let options: [Option] = [
    GoldenCheck.goldensOption, GoldenCheck.filterOption,
    Option("cause", "ID", "Take only the failures of one cause, as the check names it."),
  ]

  private static func run(_ arguments: Arguments) throws -> Status {
    try accept(in: arguments.required("goldens"), arguments)
  }

  /// Accepts the failures in `folder` that `arguments` choose. `objection` says why a failure of a story must not be
  /// accepted.
  static func accept(
    in folder: String, _ arguments: Arguments,
    objection: (_ name: String, _ png: [UInt8], _ owner: String?) -> String? = { _, _, _ in nil }
  ) throws -> Status {
    try arguments.refuseOperands()
    guard Files.isFolder(folder) else { throw GalleyError(.file, "there is no folder \(folder)") }
    let goldens: Goldens = Goldens(folder: folder)
    let sources: CellSources = CellSources(goldensFolder: folder)
    var names: [String] = try goldens.failures().filter(arguments.passesFilter)
    if let wanted = arguments.value("cause") {
      names = try names.filter { goldens.cause(of: $0, drawnAs: try goldens.failure($0).png)?.identifier == wanted }
      guard !names.isEmpty else { throw arguments.usage("no failure has the cause \(wanted.debugDescription)") }
    }
    // All the failures are judged first, which also tells which files they were drawn from and so must stay.
    let reasons: [String?] = try names.map { name in
      let (png, owner, source): ([UInt8], String?, [UInt8]?) = try goldens.failure(name)
      return source.map(sources.objection) ?? objection(name, png, owner)
    }
    for (name, reason) in zip(names, reasons) {
      if reason == nil { try goldens.accept(name) }
      try Console.say("\(name): " + (reason.map { "not accepted: \($0); check it again" } ?? "accepted"))
    }
    let refused: Int = reasons.count { $0 != nil }
    try Console.say("\(names.count - refused) accepted" + (refused > 0 ? ", \(refused) not accepted" : ""))
    return refused > 0 ? .found : .success
  }
}
