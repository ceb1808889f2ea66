#include "core/models/paper_models.h"

#include <fmt/format.h>
#include <QCryptographicHash>
#include <QStandardPaths>

#include <bitset>
#include <cmath>
#include <map>
#include <mutex>

#include "core/common/version.h"
#include "core/formats/error.h"
#include "core/models/train.h"

namespace verdet {
namespace {

/// Fewer than the paper's, because someone is waiting.
constexpr std::size_t examples_on_first_use = 40'000;

/// A band, rounded. The paper's features scale with the RMSF's width, which this keeps to about a tenth.
struct RoundedBand {
    static constexpr double centre_steps = 12;  ///< An octave.
    static constexpr double width_steps = 6;    ///< For each doubling of ln(highest / lowest).
    static constexpr std::size_t parts = 8;

    explicit RoundedBand(const Band& band) {
        const double low_hz = band.freq_hz.front();
        const double high_hz = band.freq_hz.back();
        centre = std::lround(centre_steps * std::log2(low_hz * high_hz) / 2);
        width = std::lround(width_steps * std::log2(std::log(high_hz / low_hz)));
        // The simulation keeps the total S/N, so the count matters only when the channels are too few for the window.
        channels = band.size() >= 48 ? 256 : std::size_t{1} << std::max(std::lround(std::log2(band.size())), 3L);
        for (const double freq_hz : band.freq_hz) {
            filled.set(std::min(parts - 1, static_cast<std::size_t>(parts * (freq_hz - low_hz) / (high_hz - low_hz))));
        }
    }

    BandPtr band() const {
        const double half_ratio = std::exp(std::exp2(static_cast<double>(width) / width_steps) / 2);
        const double centre_hz = std::exp2(static_cast<double>(centre) / centre_steps);
        const std::size_t each = (channels + filled.count() - 1) / filled.count();
        const BandPtr whole = even_band(centre_hz / half_ratio, centre_hz * half_ratio, each * parts);
        Band kept;
        for (std::size_t channel = 0; channel < whole->size(); ++channel) {
            if (filled[channel / each]) kept.freq_hz.push_back(whole->freq_hz[channel]);
        }
        return std::make_shared<const Band>(std::move(kept));
    }

    std::string name() const { return fmt::format("{}.{}.{}.{:02x}", centre, width, channels, filled.to_ulong()); }

    long centre = 0;
    long width = 0;
    std::size_t channels = 0;
    std::bitset<parts> filled;  ///< Which equal parts of the band have channels.
};

/// The name changes with the simulator and the features, because it covers the first few examples.
std::filesystem::path cache_path(const Recipe& recipe) {
    const Examples probe = simulate_examples(recipe, 0, 4);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const float value : probe.features.values()) hash.addData(QByteArray::number(value, 'f', 1));
    const auto folder = formats::to_path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
    return folder / "verdet" / "models" /
           fmt::format("{}-{}-{}.json", recipe.name, version(), hash.result().toHex().left(8).constData());
}

Model load_or_train(const Recipe& recipe, const Control& control) {
    const std::filesystem::path path = cache_path(recipe);
    try {
        if (Model cached = Model::load(path);
            cached.recipe().name == recipe.name && cached.features() == recipe.features) {
            return cached;
        }
    } catch (const formats::FormatError&) {  // NOLINT(bugprone-empty-catch): absent or damaged, so it is made again.
    }
    Model model = train(recipe, control);
    try {
        std::error_code ignored;
        std::filesystem::create_directories(path.parent_path(), ignored);
        model.save(path);
    } catch (const formats::FormatError&) {  // NOLINT(bugprone-empty-catch): the next run is only slower.
    }
    return model;
}

}  // namespace

Recipe paper_recipe(const Band& band) {
    const RoundedBand rounded(band);
    for (const faraday::Preset preset : {faraday::Preset::askap, faraday::Preset::atca}) {
        if (RoundedBand(*faraday::band_of(preset)).name() == rounded.name()) {
            return recipe_for(preset, faraday::FeatureSet::paper);
        }
    }
    Recipe recipe = recipe_like(rounded.band(), faraday::FeatureSet::paper);
    recipe.name += '-' + rounded.name();
    recipe.examples = examples_on_first_use;
    return recipe;
}

Model paper_model(const Band& band, const Control& control) {
    // The second lock is held while training, so that bands which are ready never wait for one that is not.
    static std::mutex models_mutex;
    static std::timed_mutex training_mutex;
    static std::map<std::string, Model> models;

    const std::string key = RoundedBand(band).name();
    std::unique_lock training(training_mutex, std::defer_lock);
    while (true) {
        {
            const std::scoped_lock lock(models_mutex);
            if (const auto found = models.find(key); found != models.end()) return found->second;
        }
        if (training.owns_lock()) break;
        control.check();
        std::ignore = training.try_lock_until(std::chrono::system_clock::now() + std::chrono::milliseconds(20));
    }
    Model model = load_or_train(paper_recipe(band), control);
    const std::scoped_lock lock(models_mutex);
    return models.emplace(key, std::move(model)).first->second;
}

}  // namespace verdet
