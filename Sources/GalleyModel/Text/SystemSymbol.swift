/// The Material icon that stands in for one of Apple's SF Symbols.
struct SystemSymbol {
  let icon: String
  /// Whether it follows the direction of reading, as `chevron.forward` does and `chevron.right` does not.
  let mirrors: Bool

  /// Finds the icon for a symbol's name. A filled symbol without an icon of its own takes that of its outline.
  init?(named name: String) {
    let outline: String = name.hasSuffix(".fill") ? String(name.dropLast(".fill".count)) : name
    guard let symbol = SystemSymbol.all[name] ?? SystemSymbol.all[outline] else { return nil }
    self = symbol
  }

  private init(icon: Substring, mirrors: Bool) {
    self.icon = String(icon)
    self.mirrors = mirrors
  }

  static let all: [String: SystemSymbol] = table.split(whereSeparator: { $0 == ";" || $0 == "\n" })
    .reduce(into: [:]) { all, row in
      let words: [Substring] = row.split(separator: " ")
      for word in words.dropFirst() {
        all[String(word.prefix { $0 != "*" })] = SystemSymbol(icon: words[0], mirrors: word.last == "*")
      }
    }

  /// Each icon is followed by its symbols. An asterisk marks one that mirrors.
  private static let table: String = """
    chevron_left chevron.left chevron.backward*; chevron_right chevron.right chevron.forward*; expand_less chevron.up
    expand_more chevron.down; unfold_more chevron.up.chevron.down; code chevron.left.forwardslash.chevron.right
    keyboard_double_arrow_left chevron.left.2 chevron.backward.2*
    keyboard_double_arrow_right chevron.right.2 chevron.forward.2*; expand_circle_down chevron.down.circle
    arrow_back arrow.left arrow.backward*; arrow_forward arrow.right arrow.forward*; arrow_upward arrow.up
    arrow_downward arrow.down; north_east arrow.up.right arrow.up.forward*; north_west arrow.up.left arrow.up.backward*
    south_east arrow.down.right arrow.down.forward*; south_west arrow.down.left arrow.down.backward*
    arrow_circle_up arrow.up.circle; arrow_circle_down arrow.down.circle
    arrow_circle_left arrow.left.circle arrow.backward.circle*; arrow_circle_right arrow.right.circle arrow.forward.circle*
    open_in_new arrow.up.right.square arrow.up.forward.square* arrow.up.forward.app*; swap_vert arrow.up.arrow.down
    swap_horiz arrow.left.arrow.right; refresh arrow.clockwise; replay arrow.counterclockwise gobackward
    sync arrow.triangle.2.circlepath; repeat repeat arrow.2.squarepath; repeat_one repeat.1; shuffle shuffle
    undo arrow.uturn.left arrow.uturn.backward*; redo arrow.uturn.right arrow.uturn.forward*
    reply arrowshape.turn.up.left arrowshape.turn.up.backward*; shortcut arrowshape.turn.up.right arrowshape.turn.up.forward*
    reply_all arrowshape.turn.up.left.2 arrowshape.turn.up.backward.2*; subdirectory_arrow_right arrow.turn.down.right
    open_in_full arrow.up.left.and.arrow.down.right; close_fullscreen arrow.down.right.and.arrow.up.left
    download arrow.down.to.line square.and.arrow.down; ios_share square.and.arrow.up
    logout rectangle.portrait.and.arrow.right rectangle.portrait.and.arrow.forward*
    check checkmark; check_circle_outline checkmark.circle; check_circle checkmark.circle.fill; check_box checkmark.square
    verified checkmark.seal; verified_user checkmark.shield; close xmark multiply; highlight_off xmark.circle
    cancel xmark.circle.fill; dangerous xmark.octagon; add plus; add_circle_outline plus.circle; add_circle plus.circle.fill
    add_box plus.square plus.app; remove minus; remove_circle_outline minus.circle; remove_circle minus.circle.fill
    info_outline info.circle; info info.circle.fill; question_mark questionmark; help_outline questionmark.circle
    help questionmark.circle.fill; priority_high exclamationmark; error_outline exclamationmark.circle
    error exclamationmark.circle.fill; warning_amber exclamationmark.triangle; warning exclamationmark.triangle.fill
    report exclamationmark.octagon; announcement exclamationmark.bubble; block nosign circle.slash
    more_horiz ellipsis; pending ellipsis.circle; menu line.3.horizontal line.horizontal.3
    filter_list line.3.horizontal.decrease line.3.horizontal.decrease.circle; tune slider.horizontal.3
    radio_button_unchecked circle; circle circle.fill; radio_button_checked largecircle.fill.circle record.circle
    contrast circle.lefthalf.filled; check_box_outline_blank square; square square.fill; change_history triangle
    grid_view square.grid.2x2; apps square.grid.3x3; layers square.stack square.stack.3d.up rectangle.stack
    search magnifyingglass; zoom_in plus.magnifyingglass; zoom_out minus.magnifyingglass; settings gear gearshape
    home house; star_border star; star star.fill; star_half star.leadinghalf.filled*; stars star.circle
    favorite_border heart; favorite heart.fill; heart_broken heart.slash; bookmark_border bookmark; bookmark bookmark.fill
    outlined_flag flag; flag flag.fill; sell tag; push_pin pin; notifications_none bell; notifications bell.fill
    notifications_off bell.slash; notifications_active bell.badge; thumb_up_off_alt hand.thumbsup
    thumb_up hand.thumbsup.fill; thumb_down_off_alt hand.thumbsdown; thumb_down hand.thumbsdown.fill
    back_hand hand.raised; waving_hand hand.wave; touch_app hand.tap; sentiment_satisfied_alt face.smiling
    person_outline person; person person.fill; people_outline person.2; people person.2.fill; groups person.3
    account_circle person.circle person.crop.circle; account_box person.crop.square
    person_add_alt person.badge.plus person.crop.circle.badge.plus; person_remove person.badge.minus
    directions_walk figure.walk; directions_run figure.run; accessibility_new accessibility figure.stand
    mail_outline envelope; mail envelope.fill; drafts envelope.open; mark_email_unread envelope.badge; send paperplane
    inbox tray; archive archivebox; chat_bubble_outline message bubble bubble.left bubble.right
    chat_bubble message.fill bubble.fill bubble.left.fill bubble.right.fill; chat text.bubble* quote.bubble
    forum bubble.left.and.bubble.right; phone phone; videocam video; videocam_off video.slash; campaign megaphone
    alternate_email at; tag number; link link; attach_file paperclip; format_quote quote.opening
    delete_outline trash; delete trash.fill; edit pencil; edit_note square.and.pencil; content_cut scissors
    content_copy doc.on.doc document.on.document; content_paste doc.on.clipboard clipboard; insert_drive_file doc document
    description doc.text* text.document* doc.plaintext*; note_add doc.badge.plus; sticky_note_2 note.text*
    folder_open folder; folder folder.fill; create_new_folder folder.badge.plus; menu_book book; book book.closed
    library_books books.vertical; newspaper newspaper; print printer; backspace delete.left delete.backward*
    format_list_bulleted list.bullet* list.dash*; format_list_numbered list.number; checklist checklist*
    list_alt list.bullet.rectangle*; format_align_left text.alignleft; format_align_center text.aligncenter
    format_align_right text.alignright; text_fields textformat textformat.size; format_bold bold; format_italic italic
    format_underlined underline; keyboard keyboard; translate translate character.bubble
    calendar_month calendar; edit_calendar calendar.badge.plus; schedule clock; watch_later clock.fill
    history clock.arrow.circlepath; alarm alarm; timer timer stopwatch; hourglass_empty hourglass
    lock_outline lock; lock lock.fill; lock_open lock.open; key key; shield shield; security lock.shield
    visibility eye; visibility_off eye.slash; fingerprint touchid; face faceid; qr_code qrcode
    qr_code_scanner qrcode.viewfinder barcode.viewfinder; photo_camera camera; image photo
    photo_library photo.on.rectangle photo.on.rectangle.angled; movie film; palette paintpalette; brush paintbrush
    crop crop; auto_fix_high wand.and.stars; auto_awesome sparkles
    play_arrow play; pause pause; stop stop; play_circle_outline play.circle; play_circle play.circle.fill
    pause_circle_outline pause.circle; pause_circle pause.circle.fill; stop_circle stop.circle; smart_display play.rectangle
    fast_forward forward; fast_rewind backward; skip_next forward.end; skip_previous backward.end
    volume_mute speaker*; volume_down speaker.wave.1*; volume_up speaker.wave.2* speaker.wave.3*; volume_off speaker.slash
    mic_none mic microphone; mic mic.fill microphone.fill; mic_off mic.slash; music_note music.note
    queue_music music.note.list; headphones headphones; graphic_eq waveform; radio radio; airplay airplayvideo
    sensors dot.radiowaves.left.and.right; cell_tower antenna.radiowaves.left.and.right; wifi wifi; wifi_off wifi.slash
    near_me location; location_off location.slash; place mappin mappin.circle; pin_drop mappin.and.ellipse; map map
    language globe network; public globe.americas; explore safari; directions_car car; directions_bus bus; tram tram
    directions_bike bicycle; flight airplane; local_shipping truck.box box.truck; inventory_2 shippingbox
    apartment building building.2; account_balance building.columns; storefront storefront; hotel bed.double
    shopping_cart cart; add_shopping_cart cart.badge.plus; shopping_bag bag; credit_card creditcard; payments banknote
    attach_money dollarsign; paid dollarsign.circle; euro eurosign; percent percent; card_giftcard gift giftcard
    confirmation_number ticket; work_outline briefcase; work briefcase.fill; school graduationcap; cake birthday.cake
    celebration party.popper; emoji_events trophy; workspace_premium rosette medal crown; restaurant fork.knife
    local_cafe cup.and.saucer; sports_esports gamecontroller; fitness_center dumbbell; medication pills
    medical_services cross.case; pets pawprint; eco leaf; bar_chart chart.bar; pie_chart chart.pie
    trending_up chart.line.uptrend.xyaxis; speed speedometer gauge; light_mode sun.max; dark_mode moon
    cloud_queue cloud icloud; cloud cloud.fill icloud.fill; cloud_upload icloud.and.arrow.up
    cloud_download icloud.and.arrow.down; cloud_off icloud.slash; ac_unit snowflake; air wind; water_drop drop
    thermostat thermometer thermometer.medium; local_fire_department flame; bolt bolt; lightbulb_outline lightbulb
    lightbulb lightbulb.fill; power_settings_new power; battery_full battery.100 battery.100percent
    phone_iphone iphone; tablet_mac ipad; laptop_mac laptopcomputer; desktop_mac desktopcomputer display; tv tv
    watch applewatch; memory cpu; dns server.rack; storage externaldrive internaldrive; terminal terminal
    build wrench wrench.and.screwdriver; hardware hammer; bug_report ladybug ant; extension puzzlepiece puzzlepiece.extension
    """
}

/// Tells the audit of a symbol that no icon matches, and that is drawn as a box.
package struct MissingSymbol: TextAnnotation {
  let name: String

  package var message: String {
    let unknown: GalleyError = .unknown("symbol", name, key: nil, known: Array(SystemSymbol.all.keys))
    return "no icon matches the" + unknown.message.dropFirst("unknown".count)
  }
}
