#pragma once

#include "core/models/model.h"
#include "widgets/model/text_table.h"

namespace verdet::widgets {

/// A model's held-out scores, with a row for each of ml::all_kinds.
class ScoreTable : public TextTable {
    Q_OBJECT
public:
    explicit ScoreTable(QWidget* parent = nullptr);

    void set_model(const Model& model, ml::Kind marked);
};

/// What a model was trained on and scored on, in two sentences.
QString recipe_text(const Model& model);

}  // namespace verdet::widgets
