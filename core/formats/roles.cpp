#include "core/formats/roles.h"

#include <algorithm>
#include <array>

#include "core/formats/error.h"

namespace verdet::formats {
namespace {

constexpr auto role_words = std::to_array<std::string_view>(
    {"freq", "i",     "q",      "u",      "v",       "di",    "dq",      "du",   "dv", "dqu", "p",
     "dp",   "angle", "dangle", "lambda", "lambda2", "width", "leakage", "name", "ra", "dec", "-"});

}  // namespace

std::string_view role_word(Role role) { return role_words[static_cast<std::size_t>(role)]; }

bool describes_spectra(std::span<const Role> roles) {
    using enum Role;
    std::array<int, role_words.size()> counts{};
    const auto count = [&](Role role) -> int& { return counts[static_cast<std::size_t>(role)]; };
    for (const Role role : roles) {
        if (role != skip && ++count(role) > 1) return false;
    }
    if (count(freq) + count(lambda) + count(lambda2) != 1) return false;
    if (count(p) + count(angle) + count(dp) + count(dangle) == 0) return count(q) + count(u) == 2;
    return count(p) + count(angle) == 2 && count(q) + count(u) + count(dq) + count(du) + count(dqu) == 0;
}

std::vector<Role> parse_roles(std::string_view list) {
    const auto refuse = [](const QString& message) { throw std::invalid_argument(message.toStdString()); };
    std::vector<Role> roles;
    for (const QString& word : QString::fromUtf8(list.data(), list.size()).split(u',')) {
        const auto* found = std::ranges::find(role_words, word.trimmed().toLower().toStdString());
        if (found == role_words.end()) {
            QStringList known;
            for (const std::string_view each : role_words) known += excerpt(each);
            refuse(Text::tr("“%1” is not a column. Choose from %2.").arg(word, known.join(u',')));
        }
        const auto role = static_cast<Role>(found - role_words.begin());
        if (role != Role::skip && std::ranges::count(roles, role) > 0) {
            refuse(Text::tr("The column “%1” is named twice.").arg(word));
        }
        roles.push_back(role);
    }
    if (!describes_spectra(roles)) {
        refuse(
            Text::tr("The columns must include freq, q and u. Instead of freq they may have lambda or lambda2, and "
                     "instead of q, u and their errors, p and angle."));
    }
    return roles;
}

std::string format_roles(const std::vector<Role>& roles) {
    std::string list;
    for (const Role role : roles) list.append(list.empty() ? "" : ",").append(role_word(role));
    return list;
}

}  // namespace verdet::formats
