#include "core/analysis/fit_request.h"

#include <nlohmann/json.hpp>

#include "core/formats/input_file.h"
#include "core/table/text.h"

namespace verdet {
namespace {

using faraday::QuQuantity;
using faraday::QuRange;

constexpr std::uint64_t max_priors_bytes = 100'000;

/// The widest range that a parameter of this name has in any model.
std::optional<QuRange> possible_range_named(const std::string& name) {
    using enum faraday::QuKind;
    if (name == faraday::shared_index_name) return possible_range(QuQuantity::index, thin);
    if (name == "RM_screen") return possible_range(QuQuantity::depth, thin);
    for (const QuQuantity quantity : faraday::all_qu_quantities) {
        for (std::size_t number = 0; number <= faraday::max_qu_components; ++number) {
            if (name == parameter_name(quantity, {turbulent_slab}, number))
                return possible_range(quantity, turbulent_slab);
        }
    }
    return std::nullopt;
}

}  // namespace

faraday::QuModel qu_model_from(const std::string& text) {
    auto parsed = faraday::parse_qu_model(text);
    if (auto* model = std::get_if<faraday::QuModel>(&parsed)) return std::move(*model);
    const auto& error = std::get<faraday::QuFormulaError>(parsed);
    const QString part = formats::excerpt(error.part);
    QStringList names, kinds;
    for (const auto& model : faraday::rm_tools_models()) names << QString::fromStdString(model.name);
    for (const auto kind : faraday::all_qu_kinds) kinds << QString::fromUtf8(name_of(kind));

    QString message;
    switch (error.cause) {
        using enum faraday::QuFormulaError::Cause;
    case unknown_kind:
        message = Text::tr("There is no QU model “%1”. Choose from %2, or join any of %3 with +.")
                      .arg(part, names.join(", "), kinds.join(", "));
        break;
    case unknown_option:
        message = Text::tr(
                      "This component cannot take “%1”. Give index, foreground, shared, or one of its parameters, "
                      "as in RM=-5 or RM=-20..20.")
                      .arg(part);
        break;
    case bad_range:
        message = Text::tr("“%1” needs one number or a rising range, between %2 and %3.")
                      .arg(part, QString::number(error.possible.low), QString::number(error.possible.high));
        break;
    case too_many_components:
        message = Text::tr("A QU model can have up to %1 components.").arg(faraday::max_qu_components);
        break;
    }
    throw std::invalid_argument(message.toStdString());
}

faraday::QuPriors qu_priors_from(const std::string& name_or_path) {
    if (name_or_path == "band" || name_or_path == "rm-tools") return {.rm_tools = name_or_path == "rm-tools"};
    const formats::InputFile file(name_or_path);
    const auto json =
        file.size() > max_priors_bytes ? nlohmann::json() : nlohmann::json::parse(file.text(), nullptr, false, true);
    const auto fault = [&](const QString& cause) {
        return formats::FormatError(formats::FormatError::Kind::malformed, file.path(), cause,
                                    Text::tr("Priors look like %1.").arg(R"({"RM_radm2": [-200, 200], "N": 2})"));
    };
    if (!json.is_object()) throw fault(Text::tr("This is not a small JSON object."));

    faraday::QuPriors priors;
    for (const auto& item : json.items()) {
        const auto possible = possible_range_named(item.key());
        if (!possible) throw fault(Text::tr("No QU model has a parameter “%1”.").arg(formats::excerpt(item.key())));
        const nlohmann::json& value = item.value();
        const bool pair = value.is_array() && value.size() == 2;
        const nlohmann::json &low = pair ? value[0] : value, &high = pair ? value[1] : value;
        if (!low.is_number() || !high.is_number() || low < possible->low || high < low || high > possible->high) {
            throw fault(Text::tr("“%1” needs one number or a rising range, between %2 and %3.")
                            .arg(formats::excerpt(item.key()), QString::number(possible->low),
                                 QString::number(possible->high)));
        }
        priors.ranges[item.key()] = {low.get<double>(), high.get<double>()};
    }
    return priors;
}

std::string to_text(const faraday::QuRequest& request) {
    std::vector<std::string> names(request.models.size());
    std::ranges::transform(request.models, names.begin(), &faraday::QuModel::name);
    return nlohmann::json{{"models", names},
                          {"search", request.search},
                          {"posterior", request.posterior},
                          {"rm_tools_priors", request.priors.rm_tools}}
        .dump();
}

faraday::QuRequest qu_request_from(const std::string& text) {
    try {
        const auto json = nlohmann::json::parse(text);
        faraday::QuRequest request{{}, json.at("search"), json.at("posterior"), {json.at("rm_tools_priors")}};
        for (const nlohmann::json& name : json.at("models")) request.models.push_back(qu_model_from(name));
        return request;
    } catch (const std::exception&) {
        return {};
    }
}

QString label_of(faraday::QuKind kind) {
    static constexpr std::array<const char*, faraday::all_qu_kinds.size()> labels{
        QT_TRANSLATE_NOOP("QuModel", "Thin screen"), QT_TRANSLATE_NOOP("QuModel", "Turbulent screen"),
        QT_TRANSLATE_NOOP("QuModel", "Burn slab"), QT_TRANSLATE_NOOP("QuModel", "Turbulent slab"),
        QT_TRANSLATE_NOOP("QuModel", "Super-Gaussian")};
    return QCoreApplication::translate("QuModel", labels.at(static_cast<std::size_t>(kind)));
}

QString label_of(const faraday::QuModel& model) {
    static const std::map<std::string, const char*> labels{
        {"m1", QT_TRANSLATE_NOOP("QuModel", "One thin screen")},
        {"m2", QT_TRANSLATE_NOOP("QuModel", "Turbulent foreground")},
        {"m12", QT_TRANSLATE_NOOP("QuModel", "Turbulent slab and foreground")},
        {"m11", QT_TRANSLATE_NOOP("QuModel", "Two thin screens")},
        {"m3", QT_TRANSLATE_NOOP("QuModel", "Two screens, one turbulent foreground")},
        {"m4", QT_TRANSLATE_NOOP("QuModel", "Two screens, a foreground each")},
        {"m6", QT_TRANSLATE_NOOP("QuModel", "Two slabs")},
        {"m111", QT_TRANSLATE_NOOP("QuModel", "Three thin screens")}};
    if (labels.contains(model.name)) return QCoreApplication::translate("QuModel", labels.at(model.name));
    QStringList parts;
    for (const faraday::QuComponent& component : model.components) parts << label_of(component.kind);
    return parts.join(" + ");
}

}  // namespace verdet
