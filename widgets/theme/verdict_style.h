#pragma once

#include "core/table/verdict.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

inline Ink ink_of(Verdict verdict) {
    constexpr std::array inks{Ink::simple, Ink::complex, Ink::uncertain, Ink::undetected, Ink::bad_data};
    return inks[static_cast<std::size_t>(verdict)];
}

/// A shape for each verdict, so that colour is never the only sign.
inline QIcon icon_of(Verdict verdict) { return icon(QString::fromUtf8(name_of(verdict)), ink_of(verdict)); }

}  // namespace verdet::widgets
