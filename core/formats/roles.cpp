#include "core/formats/roles.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "core/common/constants.h"
#include "core/formats/error.h"
#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr std::array<std::string_view, 16> role_words = {"freq", "i",   "q",     "u",       "v",    "di", "dq",  "du",
                                                         "dv",   "dqu", "width", "leakage", "name", "ra", "dec", "-"};

const Words error_words = {"err",   "error", "errors", "errs",   "sigma",  "sig",         "rms",
                           "noise", "unc",   "std",    "stddev", "uncert", "uncertainty", "e"};

bool among(Words words, std::string_view word) { return std::ranges::find(words, word) != words.end(); }

void replace_all(std::string& text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
}

std::string letters_and_digits(std::string_view text) {
    std::string word = lower_case(text);
    const std::initializer_list<std::pair<std::string_view, std::string_view>> symbols = {
        {"σ", "sigma"}, {"Δ", "d"},   {"δ", "d"},   {"ν", "nu"},   {"µ", "u"},
        {"μ", "u"},     {"°", "deg"}, {"±", "err"}, {"+/-", "err"}};
    for (const auto& [symbol, name] : symbols) replace_all(word, symbol, name);
    std::erase_if(word, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
    return word;
}

/// The Stokes parameter that a word names, counted from Role::i, or npos.
std::size_t stokes_index(std::string_view word) {
    return word.size() == 1 ? std::string_view("iquv").find(word[0]) : std::string_view::npos;
}

Role offset_role(Role first, std::size_t offset) { return static_cast<Role>(static_cast<std::size_t>(first) + offset); }

bool is_stokes(Role role) { return role >= Role::i && role <= Role::v; }

Role error_role(Role stokes) {
    return offset_role(Role::di, static_cast<std::size_t>(stokes) - static_cast<std::size_t>(Role::i));
}

Role flux_role(std::string word) {
    if (among({"flux", "fluxdensity", "totalintensity"}, word)) return Role::i;
    if (among({"fluxerr", "fluxerror"}, word)) return Role::di;
    for (const std::string_view filler : {"stokes", "fluxdensity", "flux"}) replace_all(word, filler, "");
    if (word.ends_with("arr")) word.resize(word.size() - 3);  // RM-Tools' own variables: QArr, dQArr.
    if (word.empty()) return Role::skip;
    if (const auto k = stokes_index(word); k != std::string::npos) return offset_role(Role::i, k);

    const auto is_prefix = [](std::string_view text) {
        return among(error_words, text) || among({"d", "delta"}, text);
    };
    const std::string_view view = word;
    if (view != "e" && among(error_words, view)) return Role::dqu;
    if (view.ends_with("qu") && is_prefix(view.substr(0, view.size() - 2))) return Role::dqu;
    if (view.starts_with("qu") && among(error_words, view.substr(2))) return Role::dqu;
    if (const auto k = stokes_index(view.substr(0, 1)); k != std::string::npos && among(error_words, view.substr(1))) {
        return offset_role(Role::di, k);
    }
    const auto k = stokes_index(view.substr(view.size() - 1));
    return k != std::string::npos && is_prefix(view.substr(0, view.size() - 1)) ? offset_role(Role::di, k) : Role::skip;
}

Heading heading_of_word(const std::string& word) {
    struct Spellings {
        Role role;
        std::vector<std::string_view> words;
    };
    static const std::vector<Spellings> spellings = {
        {Role::freq,
         {"freq", "frequency", "frequencies", "freqs", "freqarr", "nu", "chanfreq", "channelfrequency", "frequenz",
          "frecuencia", "f"}},
        {Role::width, {"channelwidth", "chanwidth", "width", "dfreq", "dnu", "bandwidth"}},
        {Role::leakage, {"leakage"}},
        {Role::name,
         {"catid", "name", "sourcename", "srcname", "componentname", "objectname", "source", "src", "object", "target",
          "designation", "componentid", "sourceid", "srcid", "objid", "id", "sourcenumber"}},
        {Role::ra, {"ra", "raj2000", "raicrs", "radegcont", "ra2000", "alphaj2000", "rightascension"}},
        {Role::dec,
         {"dec", "decj2000", "dej2000", "decicrs", "deicrs", "decdegcont", "dec2000", "deltaj2000", "decl",
          "declination", "de"}}};
    for (const auto& [role, words] : spellings) {
        const auto found = std::ranges::find(words, word);
        if (found != words.end()) return {.role = role, .rank = static_cast<int>(found - words.begin())};
    }
    return {.role = flux_role(word)};
}

std::optional<double> factor_of(std::string_view word, std::initializer_list<std::pair<Words, double>> units) {
    for (const auto& [words, factor] : units) {
        if (among(words, word)) return factor;
    }
    return {};
}

}  // namespace

std::string_view role_word(Role role) { return role_words[static_cast<std::size_t>(role)]; }

std::vector<Role> parse_roles(std::string_view list) {
    const auto refuse = [](const QString& message) { throw std::invalid_argument(message.toStdString()); };
    std::vector<Role> roles;
    for (const QString& word : QString::fromUtf8(list.data(), list.size()).split(u',')) {
        const auto* found = std::ranges::find(role_words, word.trimmed().toLower().toStdString());
        if (found == role_words.end()) {
            refuse(Text::tr("“%1” is not a column. Choose from %2.")
                       .arg(word, QStringLiteral("freq,i,q,u,v,di,dq,du,dv,dqu,width,leakage,name,ra,dec,-")));
        }
        const auto role = static_cast<Role>(found - role_words.begin());
        if (role != Role::skip && std::ranges::count(roles, role) > 0) {
            refuse(Text::tr("The column “%1” is named twice.").arg(word));
        }
        roles.push_back(role);
    }
    for (const Role needed : {Role::freq, Role::q, Role::u}) {
        if (std::ranges::count(roles, needed) == 0) refuse(Text::tr("The columns must include freq, q and u."));
    }
    return roles;
}

std::string format_roles(const std::vector<Role>& roles) {
    std::string list;
    for (const Role role : roles) list.append(list.empty() ? "" : ",").append(role_word(role));
    return list;
}

Heading parse_heading(std::string_view heading) {
    constexpr std::size_t longest_heading = 80;
    if (heading.size() > longest_heading) return {};

    // The unit is the longest tail that is one, so that "mJy" is not taken for "Jy".
    for (std::size_t at = 1; at < heading.size(); ++at) {
        const std::string_view unit = heading.substr(at);
        const auto first = static_cast<unsigned char>(heading[at]);
        const bool starts_word = std::isalnum(first) != 0 || first >= 0xC0;
        if (!starts_word || !is_unit(unit)) continue;
        std::string_view rest = heading.substr(0, at);
        if (rest.ends_with(" in ")) rest.remove_suffix(4);
        Heading parsed = heading_of_word(letters_and_digits(rest));
        if (!unit_factor(parsed.role, unit)) continue;
        parsed.unit = unit.substr(0, unit.find_last_not_of(")] ") + 1);
        return parsed;
    }
    Heading whole = heading_of_word(letters_and_digits(heading));
    if (whole.role != Role::skip) return whole;
    return heading_of_word(letters_and_digits(heading.substr(0, heading.find_first_of("(["))));
}

std::vector<Heading> parse_headings(const std::vector<std::string>& headings) {
    std::vector<Heading> parsed(headings.size());
    std::ranges::transform(headings, parsed.begin(), parse_heading);
    if (std::ranges::count(parsed, Role::dqu, &Heading::role) > 1) {
        for (std::size_t k = 1; k < parsed.size(); ++k) {
            if (parsed[k].role == Role::dqu && is_stokes(parsed[k - 1].role))
                parsed[k].role = error_role(parsed[k - 1].role);
        }
    }
    for (const Role role : {Role::freq, Role::width, Role::name, Role::ra, Role::dec}) {
        Heading* best = nullptr;
        for (Heading& heading : parsed) {
            if (heading.role != role) continue;
            heading.role = Role::skip;
            if (best == nullptr || heading.rank < best->rank) best = &heading;
        }
        if (best != nullptr) best->role = role;
    }
    return parsed;
}

bool describes_spectra(const std::vector<Heading>& headings) {
    const auto count = [&](Role role) { return std::ranges::count(headings, role, &Heading::role); };
    for (std::size_t k = 0; k < static_cast<std::size_t>(Role::skip); ++k) {
        if (count(static_cast<Role>(k)) > 1) return false;
    }
    return count(Role::freq) == 1 && count(Role::q) == 1 && count(Role::u) == 1;
}

bool is_unit(std::string_view text) {
    // "U(Jy)" and "u_jy" are Stokes U, not microjansky.
    if (text.size() > 1 && (text[0] == 'U' || text[0] == 'u') && text[1] != 'J' && text[1] != 'j') return false;
    return unit_factor(Role::freq, text) || unit_factor(Role::q, text) || unit_factor(Role::ra, text);
}

std::optional<double> unit_factor(Role role, std::string_view unit) {
    std::string word = letters_and_digits(unit);
    if (role == Role::freq || role == Role::width) {
        return factor_of(word, {{{"hz", "hertz"}, 1}, {{"khz"}, 1e3}, {{"mhz"}, 1e6}, {{"ghz"}, 1e9}});
    }
    if (role == Role::ra || role == Role::dec) {
        return factor_of(word,
                         {{{"deg", "degree", "degrees"}, 1}, {{"rad"}, 1 / rad_per_deg}, {{"hourangle", "hours"}, 15}});
    }
    if (role < Role::i || role > Role::dqu) return {};
    // Per beam makes no difference to a point source. Astropy writes "beam-1 mJy".
    for (const std::string_view per_beam : {"perbeam", "beam1", "beam", "bm"}) replace_all(word, per_beam, "");
    return factor_of(word, {{{"jy", "jansky"}, 1}, {{"mjy", "millijy"}, 1e-3}, {{"ujy", "microjy", "mujy"}, 1e-6}});
}

double factor_from_magnitude(double frequency) {
    if (frequency < 20) return 1e9;
    if (frequency < 1e5) return 1e6;
    return frequency < 1e7 ? 1e3 : 1;
}

}  // namespace verdet::formats
