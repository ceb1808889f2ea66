#pragma once

#include "core/tasks/model.h"
#include "widgets/model/text_table.h"

namespace verdet::widgets {

/// A model's held-out scores, with a row for each of learn::all_kinds.
class ScoreTable : public TextTable {
    Q_OBJECT
public:
    explicit ScoreTable(QWidget* parent = nullptr);

    void set_model(const tasks::Model& model, learn::Kind marked);
};

/// What a model was trained on and scored on, in two sentences.
QString recipe_text(const tasks::Recipe& recipe);

}  // namespace verdet::widgets
