// On Linux, Foundation's current locale is fixed and cannot be set. A program's own symbols come before those of its
// libraries, so the symbols below replace Foundation's getters, for the app and for Foundation's formatters alike. Each
// jumps to a function in UIKitEnvironment. They are weak, so that a program which links Foundation statically still
// links.
#if defined(__x86_64__)
#define JUMP "jmp"
#elif defined(__aarch64__)
#define JUMP "b"
#endif

#ifdef JUMP
#define GETTER(getter) "\"$s20FoundationEssentials" getter "vgZ\""
#define REPLACE(getter, function) \
  __asm__(".text\n.p2align 2\n.weak " GETTER(getter) "\n.type " GETTER(getter) ",%function\n" GETTER(getter) ":\n" JUMP " " function "\n");

REPLACE("6LocaleV7currentAC", "galley_current_locale")
REPLACE("6LocaleV19autoupdatingCurrentAC", "galley_current_locale")
REPLACE("6LocaleV18preferredLanguagesSaySSG", "galley_preferred_languages")
REPLACE("8CalendarV7currentAC", "galley_current_calendar")
REPLACE("8CalendarV19autoupdatingCurrentAC", "galley_current_calendar")
#endif
