import Galley
import VariantShim

/// What UIKit's globals stand for while one variant of one cell is made. Cells are made one at a time.
package final class Environment: Sendable {
  private struct Notes {
    var error: (any Error)?
    var annotations: [any TextAnnotation] = []
    var keys: Set<String> = []
    var missingImage: String?
  }

  @TaskLocal private static var own: Environment?

  /// The environment of the cell that is being made, if any is. A static whose initialiser reads this property is
  /// initialised again for each cell.
  static var running: Environment? {
    galley_variant_was_read()
    return own
  }

  /// The environment of the cell that is being made. Outside any cell, it is that of a phone with its default settings
  /// and no resources.
  package static var current: Environment { running ?? Environment(traits: .iOS, renderer: .shared) }

  /// The environment of the cell that is being made. Unlike with `running`, a static that reads it is kept.
  package static var unobserved: Environment? { own }

  package let traits: Traits
  package let renderer: Renderer
  private let notes: Locked<Notes>

  package convenience init(traits: Traits, renderer: Renderer) {
    self.init(traits: traits, renderer: renderer, notes: Locked(Notes()))
  }

  private init(traits: Traits, renderer: Renderer, notes: Locked<Notes>) {
    self.notes = notes
    self.traits = traits
    self.renderer = renderer
  }

  /// What the audit should know of the strings and the symbols that have been looked up.
  package var annotations: [any TextAnnotation] { notes.withLock { $0.annotations } }

  /// The last name that `UIImage(named:)` gave nil for.
  package var missingImage: String? {
    get { notes.withLock { $0.missingImage } }
    set { notes.withLock { $0.missingImage = newValue } }
  }

  /// Tells the audit if `text` is a catalog's key that is shown in the place of its translation. A key that has been
  /// looked up in this environment, or whose translation is the key itself, is not reported.
  package func noteIfRawKey(_ text: String) {
    let key = StringCatalog.Key(name: text)
    guard traits.strings.has(key), !notes.withLock({ $0.keys.contains(text) }),
      (try? Translator(key, standIn: text, traits: traits))?.printfFormat != text
    else { return }
    note([
      TranslationFault(
        .missing, key: text,
        "is drawn as its key: it was looked up outside its story, or by Foundation's own function")
    ])
  }

  /// Runs `body` in this environment, and throws the first error that any `attempt` in it met.
  package func run<Value>(_ body: () throws -> Value) throws -> Value {
    galley_variant_begin()
    defer { galley_variant_end() }
    let result = Result { try Environment.$own.withValue(self, operation: body) }
    if let error = notes.withLock({ $0.error }) { throw error }
    return try result.get()
  }

  /// Runs `body` under other traits. Its errors and its annotations are noted in this environment.
  package func run(under traits: Traits, _ body: () -> Void) {
    attempt { try Environment(traits: traits, renderer: renderer, notes: notes).run(body) }
  }

  /// Runs `body`, which makes a cell of its own and may wait for another thread to do that. Any cell that this thread is
  /// making is set aside meanwhile, since only one is made at a time.
  package static func pausing<Value>(_ body: () throws -> Value) rethrows -> Value {
    let paused: GalleyPausedCell = galley_variant_pause()
    defer { galley_variant_resume(paused) }
    return try body()
  }

  /// Runs `body` for one of UIKit's calls, which cannot throw. Returns nil where `body` fails, and the cell then fails
  /// too.
  @discardableResult
  package func attempt<Value>(_ body: () throws -> Value) -> Value? {
    do {
      return try body()
    } catch {
      fail(error)
      return nil
    }
  }

  /// Makes the cell fail, unless it has an error already.
  package func fail(_ error: any Error) { notes.withLock { $0.error = $0.error ?? error } }

  package func note(_ annotations: [any TextAnnotation]) { notes.withLock { $0.annotations += annotations } }

  /// The translator of `key`, or nil for a key that no catalog has. The audit reports such a key in every language but
  /// the source language.
  package func translator(for key: StringCatalog.Key, standIn: String) -> Translator? {
    notes.withLock { _ = $0.keys.insert(key.name) }
    guard traits.strings.has(key) else {
      if traits.strings.lacksTranslation(in: traits.locale), StringCatalog.hasWords(standIn) {
        note([TranslationFault(missing: key.name)])
      }
      return nil
    }
    let translator: Translator? = attempt { try Translator(key, standIn: standIn, traits: traits) }
    note(translator?.faults ?? [])
    return translator
  }
}
