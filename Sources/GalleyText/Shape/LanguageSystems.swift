import CHarfBuzz

/// All that a language decides in one font: the tags by which HarfBuzz looks for a script, and those of its tags for a
/// language system that the font has.
struct LanguageSystems: Hashable {
  /// The tags of the scripts and of the language systems. HarfBuzz tries three of each at most, and the rest are 0.
  private var scripts = SIMD4<Tag>()
  private var languages = SIMD4<Tag>()

  /// Finds the tags for a script and a language, or returns nil for a font with Apple's tables, which go by the
  /// language itself.
  init?(for properties: hb_segment_properties_t, in font: FontInstance) {
    guard !font.tables.hasAppleLayout else { return nil }
    var scriptCount = UInt32(scripts.scalarCount)
    var languageCount = UInt32(languages.scalarCount)
    var tried = SIMD4<Tag>()
    withUnsafeMutableBytes(of: &scripts) { scripts in
      withUnsafeMutableBytes(of: &tried) { tried in
        hb_ot_tags_from_script_and_language(
          properties.script, properties.language, &scriptCount, scripts.assumingMemoryBound(to: Tag.self).baseAddress,
          &languageCount, tried.assumingMemoryBound(to: Tag.self).baseAddress)
      }
    }
    var count: Int = 0
    for index in 0..<Int(languageCount)
    where LayoutTable(.substitutions, of: font).mayHaveLanguageSystem(tried[index])
      || LayoutTable(.positions, of: font).mayHaveLanguageSystem(tried[index])
    {
      languages[count] = tried[index]
      count += 1
    }
  }
}
