#include "core/models/method.h"

#include "core/models/paper_models.h"
#include "core/models/settings_json.h"

namespace verdet {

ModelChoice ModelChoice::paper() {
    ModelChoice choice;
    choice.name_ = "paper";
    choice.paper_ = true;
    return choice;
}

ModelChoice ModelChoice::named(const std::string& name_or_path) {
    for (const ModelChoice& built_in : {ModelChoice(), paper()}) {
        if (built_in.name() == name_or_path) return built_in;
    }
    ModelChoice choice(Model::load(name_or_path));
    choice.path_ = name_or_path;
    choice.protection_ = formats::Protection(choice.path_);
    return choice;
}

faraday::FeatureSet ModelChoice::features() const {
    if (model_) return model_->features();
    return paper_ ? faraday::FeatureSet::paper : faraday::FeatureSet::clues;
}

Model ModelChoice::for_band(const BandPtr& band, const Control& control) const {
    if (model_) return *model_;
    return paper_ && is_measurable(band) ? paper_model(*band, control) : Model::evidence();
}

std::string Method::measuring_key() const {
    const faraday::Settings effective = applied_settings();
    const auto window = effective.paper_window.value_or(faraday::PaperWindow{-1});
    return nlohmann::json{settings_to_json(effective), effective.extent, effective.flat_without_stokes_i,
                          window.half_width_rad_m2,    window.samples,   model.depends_on_band()}
        .dump();
}

ml::Kind Method::kind() const {
    if (model.depends_on_band()) return classifier.value_or(paper_default_kind);
    return kind_in(model.for_band(nullptr));
}

}  // namespace verdet
