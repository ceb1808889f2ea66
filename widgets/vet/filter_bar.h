#pragma once

#include "core/project/views.h"
#include "widgets/theme/text_field.h"

class QComboBox;
class QCompleter;
class QHBoxLayout;
class QLabel;
class QStandardItemModel;

namespace verdet::widgets {

/// A choice of view, and a typed filter within it.
class FilterBar : public QWidget {
    Q_OBJECT
public:
    using Completer = std::function<Completions(const QString& before_cursor)>;

    explicit FilterBar(Completer completer, QWidget* parent = nullptr);

    /// A view for which `obstacle` gives a reason is disabled.
    void set_views(std::span<const View> views, std::size_t current,
                   const std::function<QString(const View&)>& obstacle);
    void add_tool(QWidget* tool);
    TextField* field() const { return field_; }

    /// Empty text hides the message.
    void show_error(const QString& message);

signals:
    void view_chosen(std::size_t index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offer_completions(bool asked);
    void take_completion(const QString& text);

    Completer completer_;
    QComboBox* views_;
    TextField* field_;
    QLabel* error_;
    QHBoxLayout* row_;
    QStandardItemModel* choices_;
    QCompleter* popup_;
    qsizetype completion_start_ = 0;
};

}  // namespace verdet::widgets
