#include "core/formats/cube/sorting.h"

#include <QRegularExpression>

#include "core/formats/cube/frequency_list.h"
#include "core/formats/spectra/reading.h"
#include "core/formats/units.h"

namespace verdet::formats {
namespace {

using CubePtr = std::shared_ptr<const CubeFile>;
using StokesPlanes = std::vector<std::optional<image::Stokes>>;

QString small_name(const CubeFile& cube) { return to_qstring(cube.path().filename()).toLower(); }

/// The Stokes parameter in a name such as "field.q.fits" or "StokesU_cube.fits", and the name without it.
std::pair<std::optional<image::Stokes>, QString> stokes_in_name(QString name) {
    static const QRegularExpression token(QStringLiteral("(?<![a-z])(?:stokes|cube)?([iquv])(?:cube)?(?![a-z0-9])"));
    QRegularExpressionMatch last;
    for (const auto& match : token.globalMatch(name)) last = match;
    if (!last.hasMatch()) return {std::nullopt, name};
    const image::Stokes stokes = image::all_stokes[QStringLiteral("iquv").indexOf(last.captured(1))];
    return {stokes, name.remove(last.capturedStart(1), 1)};
}

bool holds_weights(const CubeFile& cube) {
    static const QRegularExpression word(QStringLiteral("(?<![a-z])(weights?|wt|sumwt|sensitivity|variance)(?![a-z])"));
    const bool is_flux = unit_factor(Role::q, cube.unit).has_value();
    return QString::fromStdString(cube.type + " " + cube.unit).toLower().contains(word) ||
           (!is_flux && small_name(cube).contains(word));
}

/// Of several versions of one image, only those of the highest rank are the sky.
int rank_of(const CubeFile& cube) {
    static const QRegularExpression by_product(QStringLiteral(
        R"((?<![a-z])(weights?|wt|psf|residual|mask|noise|rms|bkg|mfs|taylor|tt\d|beam-\d+\.fits|(?<!image-)pb\.fits)(?![a-z]))"));
    const QString name = small_name(cube);
    if (name.contains(by_product)) return 0;
    // These give way only to a better image of their own Stokes parameter.
    return name.contains("dirty") || name.contains("model") ? 1 : 2;
}

StokesPlanes stokes_planes_of(const CubeFile& cube) {
    static const QRegularExpression correlation(QStringLiteral("(?<![a-z])(xx|yy|xyi?|yx|rr|ll|rl|lr)(?![a-z])"));
    const auto named = stokes_in_name(small_name(cube)).first;
    // Cubes that were split often keep a Stokes axis that says I.
    const bool is_vague = cube.stokes.empty() || cube.stokes == StokesPlanes{image::stokes_i};
    if (is_vague && named) return {named};
    if (is_vague && small_name(cube).contains(correlation)) {
        throw FormatError(
            FormatError::Kind::not_spectra, cube.path(),
            Text::tr("This cube holds correlations such as XX and YY, or RR and LL, not Stokes parameters."),
            Text::tr("Open cubes of Stokes Q and U against frequency."));
    }
    if (std::ranges::any_of(cube.stokes, [](const auto& stokes) { return stokes.has_value(); })) return cube.stokes;
    throw FormatError(FormatError::Kind::malformed, cube.path(),
                      Text::tr("Nothing says which of I, Q, U and V this cube holds."),
                      Text::tr("Give it a STOKES axis, or a name such as field_Q.fits."));
}

class CubeSorter {
public:
    explicit CubeSorter(const std::filesystem::path& frequencies) : frequencies_(frequencies) {}

    SortedCubes sort(std::span<const VersionPtr> files, const Control& control) && {
        for (const VersionPtr& file : files) {
            attempt(
                [&] { add_file(std::make_shared<const CubeFile>(std::make_shared<const InputFile>(file, control))); });
            control.check();
        }
        for (NamedStack& named : stacks_) {
            if (is_outranked(named)) {
                for (const CubePtr& file : named.stack.files)
                    note(file->path(), Text::tr("Passed over: it is a by-product of imaging, not the sky."));
            } else {
                attempt([&] { add_stack(named); });
            }
        }
        for (const Draft& draft : drafts_) attempt([&] { add_field(draft); });
        if (sorted_.fields.empty()) return std::move(sorted_);
        // What lies beside the cubes that were wanted is no fault.
        std::erase_if(sorted_.problems, [&](const FormatError& error) {
            if (error.kind() != FormatError::Kind::not_spectra) return false;
            note(error.path(), Text::tr("Passed over: %1").arg(error.cause()));
            return true;
        });
        return std::move(sorted_);
    }

private:
    struct NamedStack {
        Stack stack;
        StokesPlanes stokes;
        QString pattern;  ///< The name without its Stokes parameter and, in a series, without its numbers.
        int rank = 0;
    };
    struct Draft {
        QString pattern;
        std::map<image::Stokes, SkyField::Parameter> parameters;

        const Stack& first() const { return *parameters.begin()->second.stack; }
    };

    void attempt(const std::function<void()>& step) try { step(); } catch (const FormatError& error) {
        if (std::ranges::count(sorted_.problems, error.path(), &FormatError::path) == 0)
            sorted_.problems.push_back(error);
    }

    void note(const std::filesystem::path& path, const QString& text) { sorted_.notes.push_back({path, text}); }

    void add_file(const CubePtr& cube) {
        if (holds_weights(*cube)) {
            throw FormatError(FormatError::Kind::not_spectra, cube->path(),
                              Text::tr("This cube holds weights, not the sky."),
                              Text::tr("Open cubes of Stokes Q and U against frequency."));
        }
        static const QRegularExpression number(QStringLiteral(R"(\d+)"));
        NamedStack named{{{cube}, cube->freq_hz}, {}, stokes_in_name(small_name(*cube)).second, rank_of(*cube)};
        // A point spread function has no Stokes parameter to speak of.
        named.stokes = named.rank == 0 && cube->stokes.empty() && !stokes_in_name(small_name(*cube)).first
                           ? StokesPlanes{image::stokes_i}
                           : stokes_planes_of(*cube);
        if (cube->channels() == 1 && !cube->freq_hz.empty()) {
            named.pattern.replace(number, "#");
            // A frequency that comes again belongs to another time or another run.
            const auto series = std::ranges::find_if(stacks_, [&](const NamedStack& other) {
                const CubeFile& first = *other.stack.files.front();
                return other.stack.is_series() && other.pattern == named.pattern && other.stokes == named.stokes &&
                       first.path().parent_path() == cube->path().parent_path() && first.grid() == cube->grid() &&
                       std::ranges::count(other.stack.freq_hz, cube->freq_hz.front()) == 0;
            });
            if (series != stacks_.end()) {
                series->stack.files.push_back(cube);
                return series->stack.freq_hz.push_back(cube->freq_hz.front());
            }
        }
        stacks_.push_back(std::move(named));
    }

    bool is_outranked(const NamedStack& named) const {
        return std::ranges::any_of(stacks_, [&](const NamedStack& other) {
            const bool overlaps = std::ranges::find_first_of(named.stokes, other.stokes) != named.stokes.end();
            // WSClean corrects for the primary beam in a second file.
            const bool is_corrected =
                other.pattern == QString(named.pattern).replace(".fits", "-pb.fits") && other.pattern != named.pattern;
            return (other.rank > named.rank || is_corrected) && (overlaps || named.rank == 0) &&
                   other.stack.files.front()->grid() == named.stack.files.front()->grid();
        });
    }

    void settle_frequencies(Stack& stack) {
        const CubeFile& cube = *stack.files.front();
        const std::size_t channels = stack.files.size() * cube.channels();
        std::optional<FrequencyList> list;
        if (!frequencies_.empty()) {
            list.emplace(frequencies_);
        } else if (!stack.is_series()) {
            list = list_beside(cube.path(), channels);
        }
        if (list && frequencies_.empty()) {
            note(cube.path(), Text::tr("The frequencies were taken from %1.").arg(to_qstring(list->path.filename())));
            if (std::ranges::count(sorted_.frequency_lists, list->path) == 0)
                sorted_.frequency_lists.push_back(list->path);
        }
        if (list && list->freq_hz.size() != channels) {
            throw FormatError(FormatError::Kind::malformed, cube.path(),
                              Text::tr("The cube has %1 channels, but %2 lists %3 frequencies.")
                                  .arg(QString::number(channels), to_qstring(list->path.filename()),
                                       QString::number(list->freq_hz.size())),
                              Text::tr("Give one frequency in Hz on each line, for each plane of the cube."));
        }
        if (list) {
            stack.freq_hz = list->freq_hz;
            for (const QString& text : list->notes) note(list->path, text);
        } else if (stack.freq_hz.empty()) {
            throw FormatError(FormatError::Kind::malformed, cube.path(),
                              Text::tr("The cube numbers its channels, and does not give their frequencies."),
                              Text::tr("List the frequencies with --frequencies, or in File > Open Cubes."));
        } else {
            Reading reading{cube.open()};
            const double factor = reading.frequency_factor("Hz", stack.freq_hz);
            for (double& value : stack.freq_hz) value *= factor;
            for (const QString& text : reading.notes) note(cube.path(), text);
        }
    }

    /// Adds a stack to the field that has its grid and lacks its Stokes parameters, preferring one named like it.
    void add_stack(NamedStack& named) {
        settle_frequencies(named.stack);
        const auto stack = std::make_shared<const Stack>(named.stack);
        const auto is_alike = [](double a, double b) { return !(std::abs(a - b) > 1e-7 * std::abs(a)); };
        const auto has_room = [&](const Draft& draft) {
            const Stack& first = draft.first();
            // The imaging of a channel may have failed for one Stokes parameter alone.
            const bool same_channels =
                first.is_series() && stack->is_series()
                    ? std::ranges::find_first_of(first.freq_hz, stack->freq_hz, is_alike) != first.freq_hz.end()
                    : std::ranges::equal(first.freq_hz, stack->freq_hz, is_alike);
            return same_channels && first.files.front()->grid() == stack->files.front()->grid() &&
                   std::ranges::none_of(named.stokes,
                                        [&](auto stokes) { return stokes && draft.parameters.contains(*stokes); });
        };
        auto draft = std::ranges::find_if(
            drafts_, [&](const Draft& other) { return other.pattern == named.pattern && has_room(other); });
        if (draft == drafts_.end() && std::ranges::count_if(drafts_, has_room) == 1)
            draft = std::ranges::find_if(drafts_, has_room);
        if (draft == drafts_.end()) draft = drafts_.insert(drafts_.end(), {named.pattern});
        for (std::size_t plane = 0; plane < named.stokes.size(); ++plane) {
            if (named.stokes[plane]) draft->parameters[*named.stokes[plane]] = {stack, plane};
        }
    }

    void add_field(const Draft& draft) {
        if (!draft.parameters.contains(image::stokes_q) || !draft.parameters.contains(image::stokes_u)) {
            // A lone image of the whole band often lies beside its cubes.
            const bool is_lone_image = draft.first().freq_hz.size() == 1;
            throw FormatError(
                is_lone_image ? FormatError::Kind::not_spectra : FormatError::Kind::malformed,
                draft.first().files.front()->path(),
                Text::tr("Cubes of both Q and U are needed, with the same pixels and channels as this one."),
                Text::tr("Open them together."));
        }
        const SkyField& field = *sorted_.fields.emplace_back(std::make_shared<const SkyField>(draft.parameters));
        for (const QString& text : field.notes()) note(field.file().path(), text);
    }

    const std::filesystem::path& frequencies_;
    std::vector<NamedStack> stacks_;
    std::vector<Draft> drafts_;
    SortedCubes sorted_;
};

}  // namespace

SortedCubes sort_cubes(std::span<const VersionPtr> files, const std::filesystem::path& frequencies,
                       const Control& control) {
    return CubeSorter(frequencies).sort(files, control);
}

}  // namespace verdet::formats
