#include "core/project/views.h"

#include <algorithm>
#include <cmath>

namespace verdet {
namespace {

struct Views {
    Q_DECLARE_TR_FUNCTIONS(Views)

public:
    static View all() { return {View::Kind::stage, "all", tr("All sources"), tr("Every source that is open."), {}}; }

    static View least_certain() {
        return {View::Kind::stage,         "least_certain",
                tr("Least certain first"), tr("Sources with a probability, from the one nearest to a half."),
                "defined(p_complex)",      Order::least_certain()};
    }

    static View rm_grid(const QString& filter) {
        return {View::Kind::ready_made, "rm_grid", tr("RM grid"),
                tr("Simple sources: by your label or, without one, by the verdict, unless the peak may be leakage."),
                filter};
    }

    static View follow_up(const QString& filter) {
        return {View::Kind::ready_made, "follow_up", tr("Follow-up list"),
                tr("Sources that you labelled complex or unsure, and unlabelled ones with the verdict complex."),
                filter};
    }
};

}  // namespace

std::vector<View> result_views() {
    return {Views::all(), Views::least_certain(),
            Views::rm_grid(R"(verdict == "simple" && !has(flags, "leakage_peak") && !has(flags, "surroundings_peak"))"),
            Views::follow_up(R"(verdict == "complex")")};
}

std::vector<View> project_views(const Ledger& ledger) {
    using enum View::Kind;
    std::vector<View> views{
        Views::all(),
        {stage, "unlabelled", Views::tr("Not yet labelled"), Views::tr("Sources without your label."),
         R"(label == "")"},
        {stage, "labelled", Views::tr("Labelled"), Views::tr("Sources with your label."), R"(label != "")"},
        Views::least_certain(),
        {stage, "disagreements", Views::tr("Disagreements"),
         Views::tr("Sources that you call simple and the model complex, or the reverse."),
         R"(label == "simple" && verdict == "complex" || label == "complex" && verdict == "simple")"}};
    for (const Placed& placed : ledger.colleagues) {
        const QString who = QString::fromStdString(placed.colleague);
        const std::string column = label_column_of(placed.colleague);
        views.push_back({stage, "disagreements" + column.substr(column.find('_')),
                         Views::tr("Disagreements with %1").arg(who),
                         Views::tr("Sources that you and %1 labelled differently.").arg(who),
                         QString(R"(label != "" && %1 != "" && label != %1)").arg(filter_name(column))});
    }
    views.push_back(Views::rm_grid(
        R"(label == "simple" || label == "" && verdict == "simple" && !has(flags, "leakage_peak") && !has(flags, "surroundings_peak"))"));
    views.push_back(
        Views::follow_up(R"(label == "complex" || label == "unsure" || label == "" && verdict == "complex")"));
    for (const formats::Subset& subset : ledger.subsets) {
        const QString filter = QString::fromStdString(subset.filter);
        views.push_back({saved, subset.name, QString::fromStdString(subset.name), filter, filter});
    }
    return views;
}

const View* find_view(std::span<const View> views, std::string_view name) {
    const auto found = std::find_if(views.rbegin(), views.rend(), [&](const View& view) { return view.name == name; });
    return found == views.rend() ? nullptr : &*found;
}

QString tag_filter(const std::string& name) { return QString("has(tags, %1)").arg(filter_text(name)); }

}  // namespace verdet
