#include "core/formats/headings.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <unordered_map>

#include "core/formats/text/delimited.h"

namespace verdet::formats {
namespace {

using Words = std::vector<std::string>;

Role error_of(Role role) {
    using enum Role;
    constexpr std::array<std::pair<Role, Role>, 6> errors = {
        {{i, di}, {q, dq}, {u, du}, {v, dv}, {p, dp}, {angle, dangle}}};
    const auto* found = std::ranges::find(errors, role, &std::pair<Role, Role>::first);
    return found != errors.end() ? found->second : skip;
}

/// Every name of a column that is understood, in letters_and_digits. The earlier in its list, the better.
std::unordered_map<std::string, Heading> make_dictionary() {
    using enum Role;
    const Words error_words = {"err",   "error", "errors", "errs",   "sigma",  "sig",        "rms",
                               "noise", "unc",   "std",    "stddev", "uncert", "uncertainty"};
    const std::vector<std::pair<Role, Words>> spellings = {
        {freq,
         {"freq", "frequency", "frequencies", "freqs", "nu", "chanfreq", "channelfrequency", "frequenz", "frecuencia",
          "obsfreq", "freqobs", "nuobs", "centrefreq", "centerfreq", "f"}},
        {lambda2,
         {"lambda2", "lambdasq", "lambdasquared", "lambdasqr", "lam2", "lamsq", "lsq", "l2", "wavelength2",
          "wavelengthsq", "wavelengthsquared", "wave2", "wavesq", "wl2"}},
        {lambda, {"lambda", "wavelength", "lam", "wave", "wavelen", "wl"}},
        {width, {"channelwidth", "chanwidth", "width", "dfreq", "dnu", "bandwidth"}},
        {leakage, {"leakage"}},
        {name,
         {"catid", "name", "sourcename", "srcname", "componentname", "objectname", "source", "src", "object", "target",
          "designation", "componentid", "sourceid", "srcid", "objid", "id", "sourcenumber"}},
        {i, {"i", "totalintensity", "si"}},
        {q, {"q", "sq"}},
        {u, {"u", "su"}},
        {v, {"v", "sv"}},
        {p,
         {"p", "pi", "polint", "poli", "polarisedintensity", "polarizedintensity", "polarised", "polarized", "linpol",
          "lp", "pol", "polarisation", "polarization", "m", "l"}},
        {angle,
         {"polangle", "evpa", "chi", "psi", "polarisationangle", "polarizationangle", "polang", "polpa", "ppa", "pang",
          "angle", "pa", "positionangle", "theta"}}};
    std::unordered_map<std::string, Heading> known;
    for (const auto& [role, words] : spellings) {
        for (int rank = 0; const std::string& word : words) known[word] = {.role = role, .rank = rank++};
    }
    for (const auto& [role, words] : spellings) {
        if (error_of(role) == skip) continue;
        for (int rank = 0; const std::string& word : words) {
            const Heading error{.role = error_of(role), .rank = rank++};
            for (const std::string& mark : error_words) known.insert({{mark + word, error}, {word + mark, error}});
            known.insert({{"d" + word, error}, {"delta" + word, error}, {"e" + word, error}, {word + "e", error}});
        }
    }
    for (const std::string& mark : error_words)
        known.insert({{mark, {dqu}}, {mark + "qu", {dqu}}, {"qu" + mark, {dqu}}});
    known.insert({{"dqu", {dqu}}, {"deltaqu", {dqu}}, {"equ", {dqu}}, {"que", {dqu}}});
    known.erase("dm");  // A pulsar's dispersion measure.
    return known;
}

Heading heading_of_word(std::string word) {
    static const auto dictionary = make_dictionary();
    if (among({"flux", "fluxdensity"}, word)) return {Role::i};
    if (among({"fluxerr", "fluxerror", "eflux"}, word)) return {Role::di};
    for (const std::string_view filler : {"stokes", "fluxdensity", "flux"}) replace_all(word, filler, "");
    if (word.ends_with("arr")) word.resize(word.size() - 3);  // RM-Tools' own variables: QArr, dQArr.
    const auto found = dictionary.find(word);
    return found != dictionary.end() ? found->second : Heading();
}

/// A coordinate's name, followed by any frames and units.
std::optional<Heading> position_heading(std::string_view word) {
    const auto take = [&](std::initializer_list<std::string_view> starts) {
        const auto* found =
            std::ranges::find_if(starts, [&](std::string_view start) { return word.starts_with(start); });
        if (found == starts.end()) return std::string_view();
        word.remove_prefix(found->size());
        return *found;
    };
    // Alone, alpha is a spectral index.
    if (word == "alpha" || word == "delta") return {};
    Heading heading{Role::ra};
    if (take({"rightascension", "ra", "alpha"}).empty()) {
        const std::string_view start = take({"declination", "decl", "dec", "delta", "de"});
        if (start.empty()) return {};
        heading = {.role = Role::dec, .rank = start == "de" ? 2 : 0};
    }
    while (!word.empty()) {
        if (!take({"b1950", "1950", "fk4"}).empty()) {
            heading.rank += 4;
        } else if (!take({"j2000", "2000", "icrs", "fk5", "cont"}).empty()) {
            heading.rank += 1;
            take({"0"});
        } else if (const auto unit = take({"hhmmss", "ddmmss", "hms", "dms", "degrees", "degree", "deg", "radians",
                                           "rad", "hourangle", "hours", "hour", "hrs", "hr", "h"});
                   !unit.empty()) {
            heading.unit = unit;
        } else if (take({"in", "s", "0"}).empty() || (heading.unit.empty() && heading.rank < 4 && word.empty())) {
            return {};
        }
    }
    return heading;
}

Heading heading_with_unit(std::string_view heading) {
    if (Heading whole = heading_of_word(letters_and_digits(heading)); whole.role != Role::skip) return whole;
    // The unit is the longest tail that is one, so that "mJy" is not taken for "Jy".
    for (std::size_t at = 1; at < heading.size(); ++at) {
        const auto first = static_cast<unsigned char>(heading[at]);
        if (std::isalnum(first) == 0 && first < 0xC0) continue;
        std::string_view rest = heading.substr(0, at);
        if (rest.ends_with(" in ")) rest.remove_suffix(4);
        Heading parsed = heading_of_word(letters_and_digits(rest));
        const std::string_view unit = heading.substr(at);
        if (parsed.role == Role::skip || !unit_factor(parsed.role, unit)) continue;
        if (is_flux(parsed.role) && !is_unit(unit)) continue;
        parsed.unit = unit.substr(0, unit.find_last_not_of(")] ") + 1);
        return parsed;
    }
    Heading parsed = heading_of_word(letters_and_digits(heading.substr(0, heading.find_first_of("(["))));
    parsed.unit = split_unit(heading).second;
    return parsed;
}

/// Takes out the words that make a heading a share of Stokes I.
Share take_share(std::string& heading) {
    const auto take = [&](std::initializer_list<std::string_view> words) {
        const std::size_t before = heading.size();
        for (const std::string_view word : words) replace_all(heading, word, "");
        return heading.size() < before;
    };
    const bool per_cent = take({"%", "percentage", "percent", "per cent", "per_cent", "pct", "prozent"});
    const bool fraction = take({"/stokesi", "/stokes i", "/i", "/ i", "_over_i", "overi", "fractional", "fraction",
                                "frac", "degree of", "degree_of"});
    if (per_cent || (fraction && take({"100"}))) return Share::per_cent;
    return fraction ? Share::fraction : Share::none;
}

/// The headings of one table, while their roles are settled.
class HeadingSet {
public:
    explicit HeadingSet(const Words& names) : names_(names), all_(names.size()) {
        std::ranges::transform(names, all_.begin(), parse_heading);
    }

    std::vector<Heading> settled() && {
        using enum Role;
        assign_bare_errors();
        for (const Role role : {i, q, u, v, di, dq, du, dv}) drop_worse(role);
        mark_small_letters();
        for (const Role role : {q, u, v, dq, du, dv}) prefer_flux(role);
        for (const Role role : {freq, lambda, lambda2, p, dp, angle, dangle, width, name, ra, dec}) keep_best(role);
        if (count(freq) > 0) drop({lambda, lambda2});
        if (count(lambda2) > 0) drop({lambda});
        const bool has_channels = count(freq) + count(lambda) + count(lambda2) > 0;
        if (has_channels && count(q) + count(u) == 0 && count(p) + count(angle) == 2) {
            if (count(dp) == 0) std::ranges::for_each(with(dqu), [](Heading* error) { error->role = dp; });
            drop({dq, du, dqu});
        } else {
            drop({p, dp, angle, dangle});
        }
        return std::move(all_);
    }

private:
    std::ptrdiff_t count(Role role) const { return std::ranges::count(all_, role, &Heading::role); }

    std::vector<Heading*> with(Role role) {
        std::vector<Heading*> found;
        for (Heading& heading : all_) {
            if (heading.role == role) found.push_back(&heading);
        }
        return found;
    }

    void drop(std::initializer_list<Role> roles) {
        for (Heading& heading : all_) {
            if (std::ranges::count(roles, heading.role) > 0) heading.role = Role::skip;
        }
    }

    void assign_bare_errors() {
        if (count(Role::dqu) < 2) return;
        for (std::size_t k = 1; k < all_.size(); ++k) {
            const Role error = error_of(all_[k - 1].role);
            if (all_[k].role != Role::dqu || error == Role::skip) continue;
            all_[k].role = error;
            all_[k].share_by_name =
                all_[k].share_by_name == Share::none ? all_[k - 1].share_by_name : all_[k].share_by_name;
        }
    }

    /// Small letters say something only beside a capital for Stokes I; but p is a fraction beside any.
    void mark_small_letters() {
        const auto stokes_i = find_role(all_, Role::i);
        if (!stokes_i) return;
        const bool has_capital = split_unit(names_[*stokes_i]).first.find_first_of("IF") != std::string_view::npos;
        for (std::size_t k = 0; k < all_.size(); ++k) {
            Heading& heading = all_[k];
            if (!is_flux(heading.role) || heading.share_by_name != Share::none) continue;
            const std::string_view name = trimmed(split_unit(names_[k]).first);
            const bool is_small = heading.role == Role::p
                                      ? among({"p", "m"}, name)
                                      : has_capital && heading.role >= Role::q && heading.role <= Role::v &&
                                            name.find_first_of("QUV") == std::string_view::npos;
            if (is_small) heading.share_by_name = Share::small_letter;
        }
    }

    /// Tables often have both Q and q = Q/I, each with its error.
    void prefer_flux(Role role) {
        const std::vector<Heading*> rivals = with(role);
        if (rivals.size() != 2) return;
        const auto is_share = [&](const Heading* heading) {
            const std::string_view name = split_unit(names_[heading - all_.data()]).first;
            return heading->share() != Share::none ||
                   (role >= Role::di && name.find_first_of("QUV") == std::string_view::npos);
        };
        if (is_share(rivals[0]) != is_share(rivals[1])) rivals[is_share(rivals[0]) ? 0 : 1]->role = Role::skip;
    }

    void drop_worse(Role role) {
        const std::vector<Heading*> rivals = with(role);
        if (rivals.empty()) return;
        const int best = std::ranges::min(rivals, {}, &Heading::rank)->rank;
        for (Heading* rival : rivals) {
            if (rival->rank > best) rival->role = Role::skip;
        }
    }

    void keep_best(Role role) {
        drop_worse(role);
        const std::vector<Heading*> equals = with(role);
        for (std::size_t k = 1; k < equals.size(); ++k) equals[k]->role = Role::skip;
    }

    const Words& names_;
    std::vector<Heading> all_;
};

}  // namespace

Share Heading::share() const {
    if (unit.empty()) return share_by_name;
    if (is_per_cent(unit)) return Share::per_cent;
    if (unit_factor(role, unit)) return Share::none;
    return among({"fraction", "frac", "fractional", "i"}, letters_and_digits(unit)) ? Share::fraction : share_by_name;
}

Heading parse_heading(std::string_view heading) {
    constexpr std::size_t longest_heading = 80;
    if (heading.size() > longest_heading) return {};
    if (auto position = position_heading(letters_and_digits(heading))) return *position;

    std::string shortened = lower_case(heading);
    if (const Share share = take_share(shortened); share != Share::none) {
        const Heading parsed = heading_with_unit(shortened);
        if (is_flux(parsed.role)) return {.role = parsed.role, .rank = parsed.rank, .share_by_name = share};
    }
    Heading parsed = heading_with_unit(heading);
    if (parsed.role != Role::skip) return parsed;
    return position_heading(letters_and_digits(heading.substr(0, heading.find_first_of("([")))).value_or(Heading());
}

std::vector<Heading> parse_headings(const std::vector<std::string>& names) { return HeadingSet(names).settled(); }

std::vector<Heading> headings_of(const Table& table) {
    Words names(table.columns.size());
    std::ranges::transform(table.columns, names.begin(), &Column::name);
    std::vector<Heading> headings = parse_headings(names);
    for (std::size_t k = 0; k < headings.size(); ++k) {
        if (!table.columns[k].unit.empty()) headings[k].unit = table.columns[k].unit;
    }
    return headings;
}

bool describes_spectra(const std::vector<Heading>& headings) {
    std::vector<Role> roles(headings.size());
    std::ranges::transform(headings, roles.begin(), &Heading::role);
    return describes_spectra(roles);
}

std::optional<std::size_t> find_role(const std::vector<Heading>& headings, Role role) {
    using enum Role;
    const auto place_of = [&](Role sought) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(headings, sought, &Heading::role);
        return found != headings.end() ? std::optional<std::size_t>(found - headings.begin()) : std::nullopt;
    };
    constexpr std::array<std::pair<Role, Role>, 8> stand_ins = {
        {{freq, lambda}, {freq, lambda2}, {q, p}, {u, angle}, {dq, dqu}, {du, dqu}, {dq, dp}, {du, dangle}}};
    auto place = place_of(role);
    for (const auto& [wanted, other] : stand_ins) {
        if (!place && wanted == role) place = place_of(other);
    }
    return place;
}

std::pair<std::string_view, std::string_view> split_unit(std::string_view heading) {
    const std::size_t open = heading.find_first_of("([");
    if (open == 0 || open == std::string_view::npos || !(heading.ends_with(')') || heading.ends_with(']')))
        return {heading, {}};
    return {trimmed(heading.substr(0, open)), heading.substr(open + 1, heading.size() - open - 2)};
}

}  // namespace verdet::formats
