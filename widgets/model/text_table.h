#pragma once

#include <QTreeWidget>

namespace verdet::widgets {

/// A short, flat table of plain text. The first column stretches; the others fit their contents and align right.
class TextTable : public QTreeWidget {
    Q_OBJECT
public:
    struct Heading {
        QString name, tooltip;
    };

    explicit TextTable(const QString& accessible_name, QWidget* parent = nullptr);

    void set_headings(const std::vector<Heading>& headings);
    QTreeWidgetItem* add_row(const QStringList& cells);
    /// The same, with subscripts in the first cell as in theme/symbols.h.
    void add_symbol_row(const QStringList& cells);
    /// Highlights a row, or none for −1, without emitting row_chosen().
    void mark_row(int row);

    QSize sizeHint() const override { return {360, 140}; }

signals:
    /// By the pointer or the keyboard.
    void row_chosen(int row);

private:
    bool marking_ = false;
};

}  // namespace verdet::widgets
