/// The `ruby` of a run.
public indirect enum RubyDocument: Hashable, Sendable {
  /// A string for all of the run, or a run with keys of its own.
  case group(RunDocument)
  /// A string for each character.
  case each([String])
}

extension RubyDocument: DocumentValue {
  init(document source: DocumentSource) throws {
    if source.json.items != nil {
      self = .each(try [String](document: source))
    } else if source.json.object != nil {
      self = .group(try RunDocument(document: source))
    } else {
      self = .group(
        RunDocument(
          text: try source.require(source.json.string, expecting: "a string, a run, or a string for each character"))
      )
    }
  }

  var json: JSON {
    get throws {
      switch self {
      case .group(let run): try run.json
      case .each(let readings): try readings.json
      }
    }
  }
}
