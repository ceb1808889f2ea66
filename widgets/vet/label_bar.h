#pragma once

#include <QWidget>

#include <optional>

#include "core/faraday/kind.h"
#include "core/formats/project/records.h"

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;
class QToolButton;

namespace verdet::widgets {

class TextField;

/// The label and the note of one source, and how far the labelling has got.
class LabelBar : public QWidget {
    Q_OBJECT
public:
    explicit LabelBar(QWidget* parent = nullptr);

    /// A button shows as pressed only through this call, so never before its label is stored.
    void set_label(formats::Label label);
    void set_kind(std::optional<faraday::Kind> kind);
    /// Offers each kind, for the menu bar to hold too.
    QMenu* kind_menu() const;
    /// `counts` are of simple, complex, unsure and bad.
    void set_progress(const std::array<std::size_t, 4>& counts, std::size_t sources);
    /// What colleagues made of the source.
    void set_others(const QString& text);
    TextField* note() const { return note_; }

signals:
    void label_chosen(formats::Label label);
    void kind_chosen(faraday::Kind kind);

private:
    std::vector<QPushButton*> buttons_;
    formats::Label label_ = formats::Label::none;
    QToolButton* kind_;
    TextField* note_;
    QLabel* count_;
    QProgressBar* progress_;
    QLabel* others_;
};

}  // namespace verdet::widgets
