#include "core/formats/cube/spectrum_store.h"

#include <QDir>

#include "core/formats/spectra/reading.h"

namespace verdet::formats {
namespace {

/// A record is a run of arrays, each after its length.
struct RecordWriter {
    std::vector<float> floats;

    void add(std::span<const float> values) {
        floats.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(values.size())));
        floats.insert(floats.end(), values.begin(), values.end());
    }
    void add(std::span<const std::complex<float>> values) {
        add({reinterpret_cast<const float*>(values.data()), 2 * values.size()});
    }
};

struct RecordReader {
    std::span<const float> rest;

    std::span<const float> reals() {
        const auto values = rest.subspan(1, std::bit_cast<std::uint32_t>(rest.front()));
        rest = rest.subspan(1 + values.size());
        return values;
    }
    std::span<const std::complex<float>> complexes() {
        const auto values = reals();
        return {reinterpret_cast<const std::complex<float>*>(values.data()), values.size() / 2};
    }
};

}  // namespace

std::vector<SpectrumStore::Place> SpectrumStore::put(const image::Patch& patch, std::span<const image::Pixel> pixels) {
    if (pixels.empty()) return {};
    RecordWriter record;
    for (const auto& noise : patch.background().noise) record.add(noise);
    for (const auto& mode : patch.background().modes) record.add(mode);
    std::vector<Place> places(pixels.size(), {append(record.floats)});

    for (std::size_t k = 0; k < pixels.size(); ++k) {
        record.floats.clear();
        for (const image::Stokes stokes : image::all_stokes) record.add(patch.block().at(stokes, pixels[k]));
        if (const auto around = patch.surroundings(pixels[k])) {
            for (const DiffuseMode& mode : around->diffuse)
                record.add(std::array{mode.mean.real(), mode.mean.imag(), mode.variance});
            for (const Neighbour& neighbour : around->neighbours) {
                record.add(std::array{neighbour.x, neighbour.y, neighbour.noise, neighbour.index_shift});
                record.add(neighbour.spill);
            }
        }
        places[k].own = append(record.floats);
    }
    return places;
}

std::pair<Spectrum, std::shared_ptr<Surroundings>> SpectrumStore::get(const Place& place) {
    const auto floats = std::make_shared<std::vector<float>>((place.shared.size + place.own.size) / sizeof(float));
    {
        const std::scoped_lock lock(mutex_);
        auto* bytes = reinterpret_cast<char*>(floats->data());
        for (const InputFile::Range& range : {place.shared, place.own}) {
            const auto size = static_cast<qint64>(range.size);
            if (!file_.seek(static_cast<qint64>(range.offset)) || file_.read(bytes, size) != size) fail();
            bytes += size;
        }
    }
    RecordReader shared{std::span(*floats).first(place.shared.size / sizeof(float))};
    RecordReader own{std::span(*floats).subspan(shared.rest.size())};
    Spectrum spectrum{.band = band_, .storage = floats};
    for (const FluxArray& values : flux_arrays().first(image::all_stokes.size())) spectrum.*values.view = own.reals();
    for (const FluxArray& noise : flux_arrays().last(image::all_stokes.size())) spectrum.*noise.view = shared.reals();
    if (own.rest.empty()) return {spectrum, nullptr};

    const auto around = std::make_shared<Surroundings>();
    while (!shared.rest.empty()) {
        const auto factor = own.reals();
        around->diffuse.push_back({shared.complexes(), {factor[0], factor[1]}, factor[2]});
    }
    while (!own.rest.empty()) {
        const auto facts = own.reals();
        const auto spill = own.complexes();

        around->neighbours.push_back({.x = facts[0],
                                      .y = facts[1],
                                      .noise = facts[2],
                                      .index_shift = facts[3],
                                      .spill = {spill.begin(), spill.end()}});
    }
    return {spectrum, around};
}

InputFile::Range SpectrumStore::append(const std::vector<float>& record) {
    const std::scoped_lock lock(mutex_);
    if (!file_.isOpen() && !static_cast<QFileDevice&>(file_).open(QIODevice::ReadWrite | QIODevice::Unbuffered)) fail();
    const qint64 offset = file_.size();
    const qint64 size = std::ssize(record) * qint64{sizeof(float)};
    if (!file_.seek(offset) || file_.write(reinterpret_cast<const char*>(record.data()), size) != size) fail();
    return {static_cast<std::uint64_t>(offset), static_cast<std::size_t>(size)};
}

void SpectrumStore::fail() const {
    throw FormatError(FormatError::Kind::unwritable, to_path(QDir::tempPath()),
                      Text::tr("The spectra of the cube cannot be kept here (%1).").arg(file_.errorString()),
                      Text::tr("Make room, or set TMPDIR to another folder."));
}

}  // namespace verdet::formats
