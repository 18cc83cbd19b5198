/// The semantic colours, with the values of iOS. `mutedLabel` and `accent` are Galley's own.
package enum SystemColor: String, CaseIterable, Sendable {
  case label, secondaryLabel, tertiaryLabel, quaternaryLabel
  case placeholderText, link, separator, opaqueSeparator
  case systemBackground, secondarySystemBackground, tertiarySystemBackground, systemGroupedBackground
  case secondarySystemGroupedBackground, tertiarySystemGroupedBackground, systemFill, secondarySystemFill
  case tertiarySystemFill, quaternarySystemFill, systemGray, systemGray2
  case systemGray3, systemGray4, systemGray5, systemGray6
  case red, orange, yellow, green
  case mint, teal, cyan, blue
  case indigo, purple, pink, brown
  case mutedLabel, accent, clear, black, white

  /// Reads a name in any letter case. `systemBlue` is `blue`, and `gray` and `grey` are `systemGray`.
  init?(name: String) {
    guard let color = SystemColor.byName[name.lowercased()] else { return nil }
    self = color
  }

  private static let byName: [String: SystemColor] = allCases.reduce(into: ["grey": .systemGray, "gray": .systemGray]) {
    $0[$1.rawValue.lowercased()] = $1
    $0["system" + $1.rawValue.lowercased()] = $1
  }

  package func value(for traits: Traits) -> RGBA {
    RGBA(packed: values[Look(traits).rawValue])
  }

  /// Light, dark, and both again with increased contrast, as 0xRRGGBBAA.
  private var values: SIMD4<UInt32> {
    switch self {
    case .label: SIMD4(0x0000_00FF, 0xFFFF_FFFF, 0x0000_00FF, 0xFFFF_FFFF)
    case .secondaryLabel: SIMD4(0x3C3C_4399, 0xEBEB_F599, 0x3C3C_43AD, 0xEBEB_F5AD)
    case .tertiaryLabel: SIMD4(0x3C3C_434C, 0xEBEB_F54C, 0x3C3C_4360, 0xEBEB_F560)
    case .quaternaryLabel: SIMD4(0x3C3C_432D, 0xEBEB_F528, 0x3C3C_4342, 0xEBEB_F53D)
    case .placeholderText: SIMD4(0x3C3C_434C, 0xEBEB_F54C, 0x3C3C_4360, 0xEBEB_F560)
    case .link: SIMD4(0x007A_FFFF, 0x0984_FFFF, 0x007A_FFFF, 0x0984_FFFF)
    case .separator: SIMD4(0x3C3C_4349, 0x5454_5899, 0x3C3C_435E, 0x5454_58AD)
    case .opaqueSeparator: SIMD4(0xC6C6_C8FF, 0x3838_3AFF, 0xC6C6_C8FF, 0x3838_3AFF)
    case .systemBackground: SIMD4(0xFFFF_FFFF, 0x0000_00FF, 0xFFFF_FFFF, 0x0000_00FF)
    case .secondarySystemBackground: SIMD4(0xF2F2_F7FF, 0x1C1C_1EFF, 0xEBEB_F0FF, 0x2424_26FF)
    case .tertiarySystemBackground: SIMD4(0xFFFF_FFFF, 0x2C2C_2EFF, 0xFFFF_FFFF, 0x3636_38FF)
    case .systemGroupedBackground: SIMD4(0xF2F2_F7FF, 0x0000_00FF, 0xEBEB_F0FF, 0x0000_00FF)
    case .secondarySystemGroupedBackground: SIMD4(0xFFFF_FFFF, 0x1C1C_1EFF, 0xFFFF_FFFF, 0x2424_26FF)
    case .tertiarySystemGroupedBackground: SIMD4(0xF2F2_F7FF, 0x2C2C_2EFF, 0xEBEB_F0FF, 0x3636_38FF)
    case .systemFill: SIMD4(0x7878_8033, 0x7878_805B, 0x7878_8047, 0x7878_8070)
    case .secondarySystemFill: SIMD4(0x7878_8028, 0x7878_8051, 0x7878_803D, 0x7878_8066)
    case .tertiarySystemFill: SIMD4(0x7676_801E, 0x7676_803D, 0x7676_8033, 0x7676_8051)
    case .quaternarySystemFill: SIMD4(0x7474_8014, 0x7676_802D, 0x7474_8028, 0x7676_8042)
    case .systemGray: SIMD4(0x8E8E_93FF, 0x8E8E_93FF, 0x6C6C_70FF, 0xAEAE_B2FF)
    case .systemGray2: SIMD4(0xAEAE_B2FF, 0x6363_66FF, 0x8E8E_93FF, 0x7C7C_80FF)
    case .systemGray3: SIMD4(0xC7C7_CCFF, 0x4848_4AFF, 0xAEAE_B2FF, 0x5454_56FF)
    case .systemGray4: SIMD4(0xD1D1_D6FF, 0x3A3A_3CFF, 0xBCBC_C0FF, 0x4444_46FF)
    case .systemGray5: SIMD4(0xE5E5_EAFF, 0x2C2C_2EFF, 0xD8D8_DCFF, 0x3636_38FF)
    case .systemGray6: SIMD4(0xF2F2_F7FF, 0x1C1C_1EFF, 0xEBEB_F0FF, 0x2424_26FF)
    case .red: SIMD4(0xFF3B_30FF, 0xFF45_3AFF, 0xD700_15FF, 0xFF69_61FF)
    case .orange: SIMD4(0xFF95_00FF, 0xFF9F_0AFF, 0xC934_00FF, 0xFFB3_40FF)
    case .yellow: SIMD4(0xFFCC_00FF, 0xFFD6_0AFF, 0xB250_00FF, 0xFFD4_26FF)
    case .green: SIMD4(0x34C7_59FF, 0x30D1_58FF, 0x248A_3DFF, 0x30DB_5BFF)
    case .mint: SIMD4(0x00C7_BEFF, 0x63E6_E2FF, 0x0C81_7BFF, 0x66D4_CFFF)
    case .teal: SIMD4(0x30B0_C7FF, 0x40C8_E0FF, 0x0082_99FF, 0x5DE6_FFFF)
    case .cyan: SIMD4(0x32AD_E6FF, 0x64D2_FFFF, 0x0071_A4FF, 0x70D7_FFFF)
    case .blue: SIMD4(0x007A_FFFF, 0x0A84_FFFF, 0x0040_DDFF, 0x409C_FFFF)
    case .indigo: SIMD4(0x5856_D6FF, 0x5E5C_E6FF, 0x3634_A3FF, 0x7D7A_FFFF)
    case .purple: SIMD4(0xAF52_DEFF, 0xBF5A_F2FF, 0x8944_ABFF, 0xDA8F_FFFF)
    case .pink: SIMD4(0xFF2D_55FF, 0xFF37_5FFF, 0xD30F_45FF, 0xFF64_82FF)
    case .brown: SIMD4(0xA284_5EFF, 0xAC8E_68FF, 0x7F65_45FF, 0xB594_69FF)
    case .mutedLabel: SIMD4(0x6969_6EFF, 0xA1A1_A8FF, 0x4F4F_54FF, 0xC7C7_CCFF)
    case .accent: SIMD4(0x0062_D6FF, 0x409C_FFFF, 0x0040_DDFF, 0x70B5_FFFF)
    case .clear: SIMD4(0x0000_0000, 0x0000_0000, 0x0000_0000, 0x0000_0000)
    case .black: SIMD4(0x0000_00FF, 0x0000_00FF, 0x0000_00FF, 0x0000_00FF)
    case .white: SIMD4(0xFFFF_FFFF, 0xFFFF_FFFF, 0xFFFF_FFFF, 0xFFFF_FFFF)
    }
  }
}
