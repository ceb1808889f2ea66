#pragma once

#include <filesystem>

#include "widgets/theme/dialog.h"

class QCheckBox;
class QComboBox;

namespace verdet::widgets {

/// Which sources to write, in which format, and where.
class ExportDialog : public Dialog {
    Q_OBJECT
public:
    struct Choice {
        QString title;
        QString file_word;  ///< For the name that is suggested.
    };

    /// Far more than anyone reads; a table suits more.
    static constexpr std::size_t max_sheets = 2000;

    /// Suggested names start with `stem`.
    ExportDialog(std::vector<Choice> choices, QString stem, QWidget* parent);

    void start_with(int choice, bool sheets);
    /// The answer to sources_chosen().
    void set_count(std::size_t count);

    std::filesystem::path path() const;
    bool wants_sheets() const;
    /// Lets the user ask for a row for each fitted component.
    void offer_components();
    bool wants_components() const;

signals:
    void sources_chosen(std::size_t choice);

private:
    void choose_sources();
    void suggest_path();
    void follow_path();
    void check();

    std::vector<Choice> choices_;
    QString stem_;
    QComboBox* sources_;
    QComboBox* format_;
    QLineEdit* path_;
    QCheckBox* components_ = nullptr;
    QString suggested_;
    std::optional<std::size_t> count_;
};

}  // namespace verdet::widgets
