#include "core/analysis/joined_bands.h"

#include "core/faraday/foreground.h"
#include "core/formats/table_tools.h"
#include "core/table/columns.h"

namespace verdet {
namespace {

/// Each band has its own noise, so one without error bars gets those that its scatter shows.
SpectrumColumns with_error_bars(const Spectrum& spectrum) {
    SpectrumColumns columns = columns_of(spectrum);
    if (!columns.dq.empty() && !columns.du.empty()) return columns;
    columns.dq = columns.du = {};
    for (const faraday::ChannelView& channel : faraday::inspect(spectrum, {}, {}, faraday::Detail::curves).channels) {
        columns.dq.push_back(channel.dq * channel.divisor);
        columns.du.push_back(channel.du * channel.divisor);
    }
    return columns;
}

Spectrum merged(const std::vector<Spectrum>& parts, std::string name, const BandPtr& known) {
    const auto all_have = [&](std::span<const float> Spectrum::* values) {
        return std::ranges::none_of(parts, [=](const Spectrum& part) { return (part.*values).empty(); });
    };
    // If one band cannot be read, the source is unreadable, since a verdict from the rest would look complete.
    if (!all_have(&Spectrum::q)) return make_spectrum(std::move(name), {});

    SpectrumColumns all;
    std::vector<std::uint8_t> part_of;
    for (const Spectrum& part : parts) {
        SpectrumColumns own =
            with_error_bars(faraday::derotated(part, part.foreground_rad_m2 - parts[0].foreground_rad_m2));
        const auto append = [&](auto member, auto padding) {
            (own.*member).resize(part.size(), padding);
            std::ranges::copy(own.*member, std::back_inserter(all.*member));
        };
        using C = SpectrumColumns;
        for (const auto member : {&C::freq_hz, &C::width_hz}) append(member, 0.0);
        for (const auto member : {&C::i, &C::q, &C::u, &C::v, &C::di, &C::dq, &C::du, &C::dv})
            append(member, undefined);
        part_of.resize(all.q.size(), static_cast<std::uint8_t>(&part - parts.data()));
    }
    if (std::ranges::max(all.width_hz) == 0) all.width_hz.clear();
    if (!all_have(&Spectrum::i)) all.i.clear();
    if (all.i.empty() || !all_have(&Spectrum::di)) all.di.clear();
    if (!all_have(&Spectrum::v)) all.v.clear();
    if (all.v.empty() || !all_have(&Spectrum::dv)) all.dv.clear();

    const std::vector<std::uint32_t> order = ascending_order(all.freq_hz);
    Spectrum whole = make_spectrum(std::move(name), std::move(all));
    const auto band = std::make_shared<Band>(*whole.band);
    for (const std::uint32_t channel : order) band->part.push_back(part_of[channel]);
    whole.band = known && *known == *band ? known : band;
    whole.foreground_rad_m2 = parts[0].foreground_rad_m2;
    for (const Spectrum& part : parts) whole.leakage = std::fmax(whole.leakage, part.leakage);
    return whole;
}

class JoinedSpectra final : public formats::SpectraSource {
public:
    JoinedSpectra(formats::Survey survey, std::vector<BandGroup> groups) : survey_(std::move(survey)) {
        std::vector<bool> absorbed(survey_.size());
        for (BandGroup& group : groups) {
            for (const std::uint32_t row : std::span(group.rows).subspan(1)) absorbed[row] = true;
            const std::uint32_t first = group.rows.front();
            groups_[first] = std::move(group);
        }
        for (std::uint32_t row = 0; row < survey_.size(); ++row) {
            if (!absorbed[row]) firsts_.push_back(row);
        }
    }

    const std::vector<std::uint32_t>& firsts() const { return firsts_; }
    std::size_t size() const override { return firsts_.size(); }
    std::string name(std::size_t row) const override {
        return group_at(row) ? group_at(row)->name : survey_.name(firsts_[row]);
    }

    formats::SkyPosition position(std::size_t row) const override {
        for (const std::uint32_t member : members_of(row)) {
            if (const formats::SkyPosition place = survey_.position(member); !std::isnan(place.ra_deg)) return place;
        }
        return {};
    }

    std::vector<Spectrum> read(std::size_t first, std::size_t count) const override {
        std::vector<std::uint32_t> members;
        for (std::size_t row = first; row < first + count; ++row) members.append_range(members_of(row));
        std::ranges::sort(members);
        std::vector<Spectrum> unjoined = survey_.read_each(members);

        std::vector<Spectrum> spectra;
        BandPtr last_band;
        for (std::size_t row = first; row < first + count; ++row) {
            std::vector<Spectrum> parts;
            for (const std::uint32_t member : members_of(row))
                parts.push_back(std::move(unjoined[std::ranges::lower_bound(members, member) - members.begin()]));
            Spectrum& spectrum =
                spectra.emplace_back(parts.size() == 1 ? parts[0] : merged(parts, name(row), last_band));
            if (parts.size() == 1) continue;
            const formats::SkyPosition place = position(row);
            std::tie(spectrum.ra_deg, spectrum.dec_deg, last_band) =
                std::tie(place.ra_deg, place.dec_deg, spectrum.band);
        }
        return spectra;
    }

    Table extras() const override {
        std::vector<double> counts(size());
        for (std::size_t row = 0; row < size(); ++row) counts[row] = members_of(row).size();
        Table table{size(), {formats::number_column("n_bands", std::move(counts), Column::Type::integer)}};
        table.columns[0].description =
            QT_TRANSLATE_NOOP("Text", "The number of spectra that were joined to make this source.");
        append_columns(table, formats::select_rows(survey_.extras(), firsts_).columns);
        return table;
    }

private:
    const BandGroup* group_at(std::size_t row) const {
        const auto found = groups_.find(firsts_[row]);
        return found == groups_.end() ? nullptr : &found->second;
    }

    std::span<const std::uint32_t> members_of(std::size_t row) const {
        return group_at(row) ? std::span(group_at(row)->rows) : std::span(&firsts_[row], 1);
    }

    formats::Survey survey_;
    std::vector<std::uint32_t> firsts_;
    std::map<std::uint32_t, BandGroup> groups_;
};

}  // namespace

formats::Survey join_bands(const formats::Survey& survey, std::vector<BandGroup> groups) {
    const auto joined = std::make_shared<const JoinedSpectra>(survey, std::move(groups));
    return survey.remade(joined, joined->firsts());
}

}  // namespace verdet
