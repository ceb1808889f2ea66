#pragma once

#include "core/demix/evaluation.h"
#include "widgets/theme/panels.h"

namespace verdet::widgets {

/// The paper's three conclusions about its network's inputs, each beside what shuffling those inputs shows.
class ConclusionsCard : public Card {
    Q_OBJECT
public:
    explicit ConclusionsCard(QWidget* parent = nullptr);

    void set_diagnoses(const demix::PaperDiagnoses& diagnoses);

private:
    std::array<QLabel*, 3> verdicts_{};
    std::array<QLabel*, 3> evidence_{};
};

}  // namespace verdet::widgets
