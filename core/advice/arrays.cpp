#include "core/advice/arrays.h"

#include <QRegularExpression>

#include <set>

#include "core/formats/error.h"
#include "core/formats/lofar/measurement_set.h"
#include "core/table/text.h"

namespace verdet {
namespace {

demix::Vec3 geocentric_m(const formats::StationEntry& station) {
    return {station.position_m[0], station.position_m[1], station.position_m[2]};
}

}  // namespace

bool is_near_lofar(const formats::StationEntry& station) {
    constexpr double earth_radius_m = 6.365e6;  // At LOFAR's latitude.
    return length(demix::local_position_m(geocentric_m(station))) < 2.5e6 &&
           std::abs(length(geocentric_m(station)) - earth_radius_m) < 2e4;
}

std::vector<demix::Array> read_arrays(const std::filesystem::path& path, std::span<const std::string> set_columns) {
    const auto refusal = [&](const QString& cause, const QString& remedy) {
        return formats::FormatError(formats::FormatError::Kind::malformed, path, cause, remedy);
    };
    std::error_code ignored;
    const bool is_folder = std::filesystem::is_directory(path, ignored);
    if (is_folder && !set_columns.empty())
        throw refusal(Text::tr("A Measurement Set has no sets of stations."), Text::tr("Leave out the sets."));
    const auto entries =
        is_folder ? formats::read_measurement_set(path).stations : formats::read_station_table(path, set_columns);

    std::vector<demix::Array> arrays{{demix::Antenna::lba}, {demix::Antenna::hba}};
    std::set<std::pair<bool, std::array<double, 3>>> taken;
    for (const formats::StationEntry& entry : entries) {
        const QString name = formats::excerpt(entry.name);
        static const QRegularExpression station_code("^[A-Z]{2}[0-9]{3}");
        const QString capitals = QString::fromStdString(entry.name).toUpper();
        if (!capitals.contains(station_code)) {
            throw refusal(Text::tr("\"%1\" is not the name of a LOFAR station.").arg(name),
                          Text::tr("Start each name like CS002, RS106 or DE601, which tells the size of its field."));
        }
        const QString band = entry.band.empty() ? capitals : QString::fromStdString(entry.band).toUpper();
        const bool high = band.contains("HBA");
        if (high == band.contains("LBA")) {
            throw refusal(Text::tr("The band of station %1 is not known.").arg(name),
                          Text::tr("Put LBA or HBA in its name, or in a column named band."));
        }
        if (!is_near_lofar(entry)) {
            throw refusal(Text::tr("Station %1 is not on the ground in Europe.").arg(name),
                          Text::tr("Give geocentric (ITRF) positions in metres."));
        }
        if (!taken.emplace(high, entry.position_m).second) {
            throw refusal(Text::tr("Station %1 is in the same place as another.").arg(name),
                          Text::tr("List each station once."));
        }
        arrays[high ? 1 : 0].stations.push_back(
            demix::named_station(capitals.toStdString(), geocentric_m(entry), entry.rotation_deg));
    }

    std::erase_if(arrays, [](const demix::Array& array) { return array.stations.empty(); });
    const auto unusable = [](const demix::Array& array) {
        return array.stations.size() < demix::fewest_stations || array.stations.size() > demix::most_stations;
    };
    if (arrays.empty() || std::ranges::any_of(arrays, unusable)) {
        throw refusal(Text::tr("There are too few or too many stations."),
                      Text::tr("List from %1 to %2 for each band that is used.")
                          .arg(demix::fewest_stations)
                          .arg(demix::most_stations));
    }
    return arrays;
}

}  // namespace verdet
