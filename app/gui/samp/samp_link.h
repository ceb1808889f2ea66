#pragma once

#include <QTemporaryDir>

#include "app/gui/document/shell.h"
#include "app/gui/samp/hub_connection.h"
#include "app/gui/samp/shared_table.h"

namespace verdet::gui {

/// The SAMP menu. While it is connected, tables, the current source and selections pass between the window and
/// programs such as TOPCAT, Aladin and DS9.
class SampLink : public QObject {
    Q_OBJECT
public:
    explicit SampLink(Shell& shell);

private:
    void set_connected(bool wanted);
    void enable_actions();
    void share(SharedTable table);

    void send_table();
    void send_selection();
    void send_current();

    void receive(const SampMessage& message);
    /// Returns what is wrong, if anything.
    QString receive_rows(const SampMessage& message);
    void receive_table(const SampMessage& message);
    void match_table(const SharedTable& table, bool joins);
    void finish_receiving(const QString& error = {});

    Shell& shell_;
    Document& document_ = shell_.document();
    QAction *connect_action_, *table_action_, *selection_action_, *point_action_;
    HubConnection* hub_ = nullptr;
    bool connected_ = false;
    bool following_ = false;  ///< A change that came from another program is not sent back.

    std::vector<std::shared_ptr<const SharedTable>> tables_;
    std::shared_ptr<QTemporaryDir> folder_;  ///< Holds the tables that were sent.
    int tables_sent_ = 0;
    std::optional<SharedTable> opening_;  ///< A table of spectra that is becoming the survey.
    QString awaited_reply_;
    Job table_job_, selection_job_, receive_job_;
};

}  // namespace verdet::gui
