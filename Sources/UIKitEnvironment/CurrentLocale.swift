import Foundation
import Galley

// `VariantShim` calls these functions in the place of Foundation's getters of the current locale, languages and
// calendar. Outside a cell they give en_001, which is Foundation's own fixed locale on Linux.

@_silgen_name("galley_current_locale")
package func currentLocale() -> Locale {
  Environment.running?.traits.foundationLocale ?? Locale(identifier: "en_001")
}

@_silgen_name("galley_preferred_languages")
package func preferredLanguages() -> [String] {
  [Environment.running?.traits.formatLocale.conventionalText ?? "en-001"]
}

@_silgen_name("galley_current_calendar")
package func currentCalendar() -> Calendar {
  let locale: Locale = currentLocale()
  var calendar = Calendar(identifier: locale.calendar.identifier)
  calendar.locale = locale
  return calendar
}

extension Traits {
  package var foundationLocale: Locale { Locale(identifier: formatLocale.conventionalText.replacing("-", with: "_")) }
}
