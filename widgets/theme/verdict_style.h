#pragma once

#include "core/table/kinds.h"
#include "widgets/theme/theme.h"

namespace verdet::widgets {

inline Ink ink_of(Verdict verdict) {
    constexpr std::array inks{Ink::simple, Ink::complex, Ink::uncertain, Ink::undetected, Ink::bad_data};
    return inks[static_cast<std::size_t>(verdict)];
}

inline Ink ink_of(faraday::Kind kind) {
    constexpr std::array inks{Ink::simple, Ink::complex, Ink::phi_w, Ink::phi_a,
                              Ink::model,  Ink::v,       Ink::u,     Ink::undetected};
    static_assert(inks.size() == faraday::all_kinds.size());
    return inks[static_cast<std::size_t>(kind)];
}

/// A shape for each verdict, so that colour is never the only sign.
inline QIcon icon_of(Verdict verdict) { return icon(QString::fromUtf8(name_of(verdict)), ink_of(verdict)); }

}  // namespace verdet::widgets
