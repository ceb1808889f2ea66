#include "widgets/model/kind_style.h"

#include <QCoreApplication>

namespace verdet::widgets {
namespace {

struct KindText {
    Q_DECLARE_TR_FUNCTIONS(verdet::widgets::KindText)
};

}  // namespace

QString label_of(ml::Kind kind) {
    return std::array{KindText::tr("Logistic regression"), KindText::tr("XGBoost"), KindText::tr("Fuzzy rules (TSK)"),
                      KindText::tr("Neural network (MLP)")}[static_cast<std::size_t>(kind)];
}

QString short_label_of(ml::Kind kind) {
    return std::array{KindText::tr("LR"), KindText::tr("XGBoost"), KindText::tr("TSK"),
                      KindText::tr("MLP")}[static_cast<std::size_t>(kind)];
}

QString definition_of(ml::Kind kind) {
    return std::array{
        KindText::tr("A weighted sum of the features."),
        KindText::tr("A sum of many small decision trees."),
        KindText::tr("A few readable rules, each with its own weighted sum, blended by how well each fits the source."),
        KindText::tr("A multilayer perceptron: the black box to compare the others with."),
    }[static_cast<std::size_t>(kind)];
}

}  // namespace verdet::widgets
