import Foundation
import Galley

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The string for `key` in the variant's language, from the catalog in its traits. `bundle` plays no part.
///
/// The function is in this module, apart from GalleyUIKit, so that it can be imported by name. Only such an import
/// makes the compiler prefer it to Foundation's function of the same name.
public func NSLocalizedString(
  _ key: String, tableName: String? = nil, bundle: Bundle = Bundle.main, value: String = "", comment: String
) -> String {
  let key = StringCatalog.Key(name: key, table: tableName?.isEmpty == true ? nil : tableName)
  let standIn: String = value.isEmpty ? key.name : value
  guard let translator = Environment.current.translator(for: key, standIn: standIn) else { return standIn }
  return translator.printfFormat ?? PendingPlural.format(for: key, types: translator.argumentTypes)
}
