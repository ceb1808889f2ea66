#include "core/models/method.h"

#include "core/models/paper_models.h"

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
    return paper_ ? faraday::FeatureSet::paper : faraday::FeatureSet::evidence;
}

Model ModelChoice::for_band(const BandPtr& band, const Control& control) const {
    if (model_) return *model_;
    return paper_ && is_measurable(band) ? paper_model(*band, control) : Model::evidence();
}

ml::Kind Method::kind() const {
    if (model.depends_on_band()) return classifier.value_or(paper_default_kind);
    return kind_in(model.for_band(nullptr));
}

}  // namespace verdet
