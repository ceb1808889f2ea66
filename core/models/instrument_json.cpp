#include "core/models/instrument_json.h"

#include <fmt/format.h>
#include <QFile>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <span>

#include "core/formats/error.h"
#include "core/table/text.h"

namespace verdet {
namespace {

using faraday::BandInstrument;
using faraday::Instrument;

struct InstrumentLevel {
    const char* key;
    double Instrument::* member;
    double most;
};

constexpr auto instrument_levels = std::to_array<InstrumentLevel>({
    {"leakage", &Instrument::leakage, 1},
    {"ripple", &Instrument::ripple, 1},
    {"ripple_period_hz", &Instrument::ripple_period_hz, 1e12},
    {"angle_deg", &Instrument::angle_deg, 45},
    {"cross_hand_deg", &Instrument::cross_hand_deg, 90},
    {"index_scatter", &Instrument::index_scatter, 5},
});
constexpr std::size_t most_instrument_bands = 1000;

std::invalid_argument bad_level(const char* key, double most) {
    return std::invalid_argument(
        Text::tr("The instrument's “%1” must be a number from 0 to %2.").arg(key).arg(most).toStdString());
}

double level_in(const nlohmann::json& value, const char* key, double most) {
    if (!value.is_number() || !(value >= 0 && value <= most)) throw bad_level(key, most);
    return value.get<double>();
}

nlohmann::ordered_json band_instrument_to_json(const BandInstrument& band) {
    nlohmann::ordered_json json;
    for (const auto& [key, member, most] : instrument_levels) {
        json[key] = band.levels.*member;
        json[key + std::string("_err")] = band.learnt ? nlohmann::ordered_json(band.errors.*member) : nullptr;
    }
    json.update({{"leakage_shares", band.levels.leakage_shares},
                 {"channel_fill", band.levels.channel_fill},
                 {"channel_fill_err", band.levels.channel_fill_error},
                 {"min_freq_hz", band.low_hz},
                 {"max_freq_hz", band.high_hz},
                 {"sources", band.sources},
                 {"learnt", band.learnt}});
    return json;
}

BandInstrument band_instrument_from_json(const nlohmann::json& json) {
    if (!json.is_object() ||
        std::ranges::none_of(instrument_levels, [&](const auto& level) { return json.contains(level.key); }))
        throw std::invalid_argument(Text::tr("This does not describe an instrument.").toStdString());
    BandInstrument band;
    const auto read = [&](const char* key, double& target, double most) {
        if (json.contains(key) && !json[key].is_null()) target = level_in(json[key], key, most);
    };
    for (const auto& [key, member, most] : instrument_levels) read(key, band.levels.*member, most);
    read("channel_fill", band.levels.channel_fill, 1);
    read("channel_fill_err", band.levels.channel_fill_error, 1);
    read("min_freq_hz", band.low_hz, 1e15);
    read("max_freq_hz", band.high_hz, 1e15);
    if (const auto shares = json.find("leakage_shares"); shares != json.end()) {
        auto& target = band.levels.leakage_shares;
        if (!shares->is_array() || shares->size() != target.size()) throw bad_level("leakage_shares", 1);
        std::ranges::transform(*shares, target.begin(),
                               [](const auto& share) { return level_in(share, "leakage_shares", 1); });
    }
    return band;
}

faraday::Instruments instruments_of(faraday::Telescope telescope) { return {{.levels = instrument_of(telescope)}}; }

}  // namespace

nlohmann::ordered_json instruments_to_json(const faraday::Instruments& instruments) {
    nlohmann::ordered_json json = band_instrument_to_json(instruments.front());
    for (const BandInstrument& band : std::span(instruments).subspan(1)) {
        if (band.high_hz != BandInstrument::any_hz) json["other_bands"].push_back(band_instrument_to_json(band));
    }
    return json;
}

faraday::Instruments instruments_from_json(const nlohmann::json& json) {
    faraday::Instruments instruments{band_instrument_from_json(json)};
    const auto others = json.find("other_bands");
    if (others == json.end()) return instruments;
    if (others->size() > most_instrument_bands) throw bad_level("other_bands", most_instrument_bands);
    for (const nlohmann::json& band : *others) instruments.push_back(band_instrument_from_json(band));
    return instruments;
}

std::string instruments_name(const InstrumentsPtr& instruments) {
    if (!instruments) return "auto";
    for (const faraday::Telescope telescope : faraday::all_telescopes) {
        if (*instruments == instruments_of(telescope)) return std::string(name_of(telescope));
    }
    return "file";
}

InstrumentsPtr instruments_named(const std::string& name_or_path) {
    constexpr qint64 most_bytes = 1 << 20;
    if (name_or_path == "auto") return nullptr;
    for (const faraday::Telescope telescope : faraday::all_telescopes) {
        if (name_or_path == name_of(telescope))
            return std::make_shared<faraday::Instruments>(instruments_of(telescope));
    }
    using formats::FormatError;
    const QString remedy =
        Text::tr("Give auto, ideal, good, typical, poor, or a file made by “verdet-cli instrument”.");
    QFile file(std::filesystem::path{name_or_path});
    if (!file.open(QIODevice::ReadOnly)) {
        throw FormatError(FormatError::Kind::unreadable, name_or_path,
                          Text::tr("The instrument could not be opened: %1.").arg(file.errorString()), remedy);
    }
    try {
        return std::make_shared<faraday::Instruments>(
            instruments_from_json(nlohmann::json::parse(file.read(most_bytes).toStdString(), nullptr, false)));
    } catch (const std::invalid_argument& error) {
        throw FormatError(FormatError::Kind::malformed, name_or_path, QString::fromUtf8(error.what()), remedy);
    }
}

std::string instrument_text(const BandInstrument& instrument) {
    std::string text = instrument.learnt ? "learnt" : "assumed";
    for (const auto& [key, member, most] : instrument_levels) {
        if (instrument.levels.*member > 0) text += fmt::format(";{}={:.3g}", key, instrument.levels.*member);
    }
    return text;
}

}  // namespace verdet
