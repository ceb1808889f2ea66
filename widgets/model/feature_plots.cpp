#include "widgets/model/feature_plots.h"

#include <algorithm>

#include "core/common/random.h"
#include "core/table/numbers.h"
#include "widgets/model/input_info.h"
#include "widgets/model/kind_style.h"
#include "widgets/plot/plot.h"

namespace verdet::widgets {
namespace {

struct FeaturePlots {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::FeaturePlots)
};

constexpr double feature_bar_width = 0.3;

/// Features run down the plot, in the model's order.
double row_position(std::size_t feature) { return -static_cast<double>(feature); }

std::vector<double> row_positions(std::size_t count, double shift = 0) {
    std::vector<double> positions(count);
    for (std::size_t feature = 0; feature < count; ++feature) positions[feature] = row_position(feature) + shift;
    return positions;
}

/// Names each row above its bar, which leaves the bars the whole width and lets names have subscripts.
/// `notes` go at the other end of the same line.
void finish_rows(Plot& plot, faraday::FeatureSet features, QCPRange values, const QStringList& notes = {}) {
    const std::vector<InputInfo> inputs = inputs_of(features);
    const QCPRange x(values.lower < 0 ? values.lower - 0.03 * values.size() : 0,
                     values.upper + 0.03 * values.size() + 1e-9);
    for (std::size_t feature = 0; feature < inputs.size(); ++feature) {
        const double y = row_position(feature) + 0.44;
        plot.add_text(inputs[feature].label, {x.lower, y}, Ink::text, Qt::AlignRight);
        plot.add_text(notes.value(static_cast<qsizetype>(feature)), {x.upper, y}, Ink::muted, Qt::AlignLeft);
    }
    plot.set_categories(plot.yAxis, {});
    plot.yAxis->setVisible(false);
    plot.set_home_x(x);
    plot.set_home_y({row_position(inputs.size() - 1) - 0.35, 0.7});
    plot.set_readout([inputs, notes](QPointF position) {
        const int feature = qRound(0.2 - position.y());
        if (feature < 0 || feature >= std::ssize(inputs)) return QString();
        return inputs[feature].label + '\n' + notes.value(feature, format_number(position.x(), 2));
    });
    plot.reset_view();
}

QCPRange span_with_zero(Values values) {
    const auto [low, high] = std::ranges::minmax(values);
    return {std::min(low, 0.0), std::max(high, 0.0)};
}

void start_rows(Plot& plot, const QString& title, const QString& quantity) {
    plot.clear();
    plot.set_title(title);
    plot.set_labels(quantity, {});
}

}  // namespace

void show_loadings(Plot& plot, const ModelReport& report) {
    start_rows(plot, FeaturePlots::tr("Loadings"), FeaturePlots::tr("Weight of the standardised feature"));
    for (const int component : {0, 1}) {
        const auto loadings = report.pca.loadings.row(component);
        plot.add_bars(FeaturePlots::tr("PC %1").arg(component + 1),
                      row_positions(loadings.size(), 0.08 - 0.2 * component),
                      std::vector<double>(loadings.begin(), loadings.end()), 0.18,
                      {.ink = component == 0 ? Ink::accent : Ink::masked}, Qt::Horizontal);
    }
    finish_rows(plot, report.model.features(), {-1, 1});
}

void show_weights(Plot& plot, const ModelReport& report) {
    start_rows(plot, FeaturePlots::tr("Logistic regression's weights"),
               FeaturePlots::tr("Log-odds for one standard deviation, ± 1σ"));
    const ml::Classifier& classifier = report.model.classifier(ml::Kind::lr);
    const ml::Logistic& logistic = *classifier.logistic();
    std::vector<double> weights;
    std::vector<double> whisker_x;
    std::vector<double> whisker_y;
    QStringList notes;
    QCPRange range(0, 0);
    for (std::size_t feature = 0; feature < logistic.weights.size(); ++feature) {
        const double weight = weights.emplace_back(classifier.calibration().slope * logistic.weights[feature]);
        const double error = std::abs(classifier.calibration().slope) * logistic.weight_errors[feature];
        whisker_x.insert(whisker_x.end(), {weight - error, weight + error, qQNaN()});
        whisker_y.insert(whisker_y.end(), {row_position(feature), row_position(feature), qQNaN()});
        range.expand(QCPRange(weight - error, weight + error));
        notes << format_with_error(weight, error);
    }
    plot.add_bars({}, row_positions(weights.size()), weights, feature_bar_width,
                  {.ink = ink_of(ml::Kind::lr), .opacity = 0.75}, Qt::Horizontal);
    plot.add_curve({}, whisker_x, whisker_y, {.ink = Ink::text, .width = 2});
    finish_rows(plot, report.model.features(), range, notes);
}

void show_weight_changes(Plot& plot, const LabelTraining& trained) {
    start_rows(plot, FeaturePlots::tr("LR weights"), FeaturePlots::tr("Log-odds per standard deviation"));
    std::vector<double> before, after;
    QStringList notes;
    for (const auto& [was, is] : trained.weights) {
        before.push_back(was);
        after.push_back(is);
        notes << (was == is ? format_fixed(is, 1) : QString("%1 → %2").arg(format_fixed(was, 1), format_fixed(is, 1)));
    }
    plot.add_bars(FeaturePlots::tr("Built in"), row_positions(before.size(), 0.08), before, 0.18, {.ink = Ink::masked},
                  Qt::Horizontal);
    plot.add_bars(FeaturePlots::tr("Learnt"), row_positions(after.size(), -0.12), after, 0.18, {.ink = Ink::accent},
                  Qt::Horizontal);
    finish_rows(plot, faraday::FeatureSet::vetting, span_with_zero(before).expanded(span_with_zero(after)), notes);
}

void show_importances(Plot& plot, const ModelReport& report) {
    start_rows(plot, FeaturePlots::tr("XGBoost's importances"), FeaturePlots::tr("Share of the gain of all splits"));
    const std::vector<double> shares = report.model.classifier(ml::Kind::xgb).forest()->importances();
    QStringList notes;
    for (const double share : shares) notes << format_percent(share, 1);
    plot.add_bars({}, row_positions(shares.size()), shares, feature_bar_width,
                  {.ink = ink_of(ml::Kind::xgb), .opacity = 0.75}, Qt::Horizontal);
    finish_rows(plot, report.model.features(), span_with_zero(shares), notes);
}

void show_influence(Plot& plot, const ModelReport& report, ml::Kind kind) {
    start_rows(plot, FeaturePlots::tr("Influence on %1").arg(short_label_of(kind)),
               FeaturePlots::tr("Mean change in p when the feature is shuffled"));
    std::vector<double> influences;
    QStringList notes;
    for (const ml::InputDiagnosis& diagnosis : report.of(kind).inputs) {
        influences.push_back(diagnosis.mean_influence);
        const QString rise = format_percent(diagnosis.loss_increase, std::abs(diagnosis.loss_increase) < 0.1 ? 1 : 0);
        notes << (diagnosis.constant    ? FeaturePlots::tr("constant: redundant")
                  : diagnosis.redundant ? FeaturePlots::tr("redundant: loss rises %1").arg(rise)
                                        : FeaturePlots::tr("loss rises %1").arg(rise));
    }
    plot.add_bars({}, row_positions(influences.size()), influences, feature_bar_width,
                  {.ink = ink_of(kind), .opacity = 0.75}, Qt::Horizontal);
    finish_rows(plot, report.model.features(), span_with_zero(influences), notes);
}

void show_contributions(Plot& plot, const ModelReport& report, ml::Kind kind) {
    start_rows(plot,
               kind == ml::Kind::xgb ? FeaturePlots::tr("XGBoost's SHAP values")
                                     : FeaturePlots::tr("Contributions in %1").arg(short_label_of(kind)),
               FeaturePlots::tr("Contribution to the log-odds of complexity"));
    const auto& attributions = report.of(kind).attributions;
    std::array<std::vector<double>, 3> x;
    std::array<std::vector<double>, 3> y;
    QCPRange range(0, 0);
    Random jitter(1);
    for (std::size_t feature = 0; feature < report.explained.columns(); ++feature) {
        std::vector<float> sorted = report.explained.column(feature);
        std::ranges::sort(sorted);
        for (std::size_t row = 0; row < attributions.size(); ++row) {
            const float value = report.explained(row, feature);
            const int third = value <= sorted[sorted.size() / 3] ? 0 : value <= sorted[2 * sorted.size() / 3] ? 1 : 2;
            range.expand(x[third].emplace_back(attributions[row].contributions[feature]));
            y[third].push_back(row_position(feature) + jitter.uniform(-0.24, 0.16));
        }
    }
    plot.add_points(FeaturePlots::tr("Low value"), x[0], y[0], {.ink = Ink::q, .opacity = 0.7, .size = 3.5});
    plot.add_points(FeaturePlots::tr("Middling"), x[1], y[1], {.ink = Ink::masked, .opacity = 0.7, .size = 3.5});
    plot.add_points(FeaturePlots::tr("High value"), x[2], y[2],
                    {.ink = Ink::phi_w, .opacity = 0.7, .shape = QCPScatterStyle::ssPlus});
    finish_rows(plot, report.model.features(), range);
}

}  // namespace verdet::widgets
