#include "widgets/demix/names.h"

#include <QCoreApplication>

namespace verdet::widgets {
namespace {

struct OutlierNames {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::OutlierNames)
};

}  // namespace

QString direction_name(std::size_t direction) {
    if (direction == demix::target_direction) return OutlierNames::tr("Target");
    return QString::fromUtf8(demix::outliers()[direction].name);
}

Ink direction_ink(std::size_t direction) {
    return direction == demix::target_direction ? Ink::text : series_ink(static_cast<int>(direction));
}

QString subset_name(demix::Subset subset) {
    QStringList names;
    for (std::size_t k = 0; k < demix::outlier_count; ++k)
        if (demix::holds(subset, k)) names << direction_name(k);
    return names.isEmpty() ? OutlierNames::tr("Nothing") : names.join(" + ");
}

QString policy_name(demix::Policy policy) {
    const std::array<QString, demix::policy_count> names{OutlierNames::tr("TSK"),
                                                         OutlierNames::tr("MLP"),
                                                         OutlierNames::tr("Paper's TSK"),
                                                         OutlierNames::tr("Paper's MLP"),
                                                         OutlierNames::tr("Within 30°"),
                                                         OutlierNames::tr("CasA and CygA"),
                                                         OutlierNames::tr("All that are up"),
                                                         OutlierNames::tr("Nothing")};
    return names[index_of(policy)];
}

QString policy_description(demix::Policy policy) {
    const std::array<QString, demix::policy_count> descriptions{
        OutlierNames::tr("Three fuzzy rules on each outlier's expected power, trained to minimise regret."),
        OutlierNames::tr("A neural network with the inputs, data and loss of the TSK."),
        OutlierNames::tr("Three fuzzy rules on the paper's 20 inputs, trained on 1,300 observations."),
        OutlierNames::tr("A neural network with the inputs, data and loss of the paper's TSK."),
        OutlierNames::tr("LINC's rule: demix whatever is within 30° of the target."),
        OutlierNames::tr("The usual habit: always demix the two brightest."),
        OutlierNames::tr("Demix every outlier above the horizon."),
        OutlierNames::tr("Demix nothing.")};
    return descriptions[index_of(policy)];
}

QString angle_label(demix::Angle angle) {
    const std::array<QString, demix::angle_count> labels{
        OutlierNames::tr("Elevation (°)"), OutlierNames::tr("Azimuth (°)"), OutlierNames::tr("Separation (°)")};
    return labels[static_cast<std::size_t>(angle)];
}

}  // namespace verdet::widgets
