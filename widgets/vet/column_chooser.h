#pragma once

#include <QDialog>

namespace verdet::widgets {

class SourceModel;

/// A searchable list of every column with its definition. A tick shows the column at once.
class ColumnChooser : public QDialog {
    Q_OBJECT
public:
    ColumnChooser(SourceModel& model, QWidget* parent);
};

}  // namespace verdet::widgets
