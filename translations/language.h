#pragma once

#include <QString>

#include <array>

namespace verdet::translations {

struct Language {
    const char* code;
    const char* own_name;
};

/// The first is the language of the code. The others are translated by machine.
inline constexpr std::array<Language, 3> languages{{{"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}}};

bool is_language(const QString& code);

/// Makes Verdet and Qt speak this language or, if it is none of `languages`, the first of them that the system prefers.
/// Call it once the application object exists, and before any text is made.
void use_language(const QString& code = {});

}  // namespace verdet::translations
