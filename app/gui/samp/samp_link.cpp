#include "app/gui/samp/samp_link.h"

#include <QMenu>
#include <QScopedValueRollback>

#include "app/gui/samp/hub.h"

namespace verdet::gui {
namespace {

constexpr const char* samp_load_votable = "table.load.votable";
constexpr const char* samp_load_fits = "table.load.fits";
constexpr const char* samp_highlight = "table.highlight.row";
constexpr const char* samp_select = "table.select.rowList";

}  // namespace

using widgets::Notice;

SampLink::SampLink(Shell& shell)
    : QObject(&shell),
      shell_(shell),
      table_job_(document_.jobs()),
      selection_job_(document_.jobs()),
      receive_job_(document_.jobs()) {
    auto* menu = new QMenu(tr("Link to TOPCAT and Aladin (SAMP)"), &shell);
    connect_action_ = menu->addAction(tr("&Connect to the Hub"), this, &SampLink::set_connected);
    connect_action_->setCheckable(true);
    menu->addSeparator();
    table_action_ = menu->addAction(tr("Send the Sources on &View"), this, &SampLink::send_table);
    selection_action_ = menu->addAction(tr("Send the &Selection"), this, &SampLink::send_selection);
    point_action_ = menu->addAction(tr("&Point at the Current Source"), this, &SampLink::send_current);
    point_action_->setCheckable(true);
    point_action_->setChecked(true);
    shell.add_actions(Shell::Menu::file, {menu->menuAction()});
    enable_actions();

    connect(&document_.selection(), &Selection::current_changed, this, &SampLink::send_current);
    connect(&document_.rows(), &Rows::changed, this, &SampLink::enable_actions);
    connect(&receive_job_, &Job::failed, this, &SampLink::finish_receiving);
    connect(&receive_job_, &Job::cancelled, this, [this] { finish_receiving(tr("The table was not opened.")); });
    connect(&document_, &Document::open_failed, this, [this] { opening_.reset(); });
    connect(&document_, &Document::survey_changed, this, [this] {
        tables_.clear();
        for (Job* job : {&table_job_, &selection_job_, &receive_job_}) job->cancel();
        if (!awaited_reply_.isEmpty()) finish_receiving(tr("The table was not opened."));
        if (const auto opened = std::exchange(opening_, {})) match_table(*opened, false);
        enable_actions();
    });
}

void SampLink::set_connected(bool wanted) {
    if (hub_) {
        // It goes on saying goodbye by itself.
        hub_->disconnect(this);
        std::exchange(hub_, nullptr)->close();
    }
    connected_ = false;
    awaited_reply_.clear();
    connect_action_->setChecked(wanted);
    enable_actions();
    if (!wanted) return;

    hub_ = new HubConnection({samp_load_votable, samp_load_fits, samp_highlight, samp_select}, this);
    connect(hub_, &HubConnection::received, this, &SampLink::receive);
    connect(hub_, &HubConnection::connected, this, [this] {
        connected_ = true;
        enable_actions();
        shell_.tell(tr("Connected to the SAMP hub."));
        send_current();
    });
    connect(hub_, &HubConnection::delivered, this, [this](const QString& type, int recipients) {
        if (type != samp_load_votable && type != samp_select) return;
        shell_.tell(recipients > 0 ? tr("Sent to %Ln program(s).", nullptr, recipients)
                                   : tr("No program at the SAMP hub takes this."));
    });
    connect(hub_, &HubConnection::ended, this, [this](const QString& cause) {
        set_connected(false);
        shell_.notify({Notice::Level::warning, cause});
    });
    connect(hub_, &HubConnection::ended, hub_, &QObject::deleteLater);
}

void SampLink::enable_actions() {
    table_action_->setEnabled(connected_ && !document_.rows().sources().empty());
    selection_action_->setEnabled(connected_ && !tables_.empty());
    point_action_->setEnabled(connected_);
}

void SampLink::share(SharedTable table) {
    std::erase_if(tables_, [&](const auto& old) { return old->is_named_by(table.naming()); });
    tables_.push_back(std::make_shared<const SharedTable>(std::move(table)));
    enable_actions();
}

void SampLink::send_table() {
    emit document_.project().leaving();
    if (!document_.open_survey().up_to_date())
        return shell_.notify(
            {Notice::Level::warning, tr("Some sources are not classified yet. Send them when they are.")});
    if (!folder_) folder_ = std::make_shared<QTemporaryDir>();
    if (!folder_->isValid()) return shell_.notify({Notice::Level::error, std::exchange(folder_, {})->errorString()});
    const QString name = QString("verdet_%1").arg(++tables_sent_);
    const auto work = [name, folder = folder_, open = document_.open_survey(),
                       sources = document_.rows().shared()](const Control& control) {
        Table table = open.output_table();
        if (open.setup().blind) std::erase_if(table.columns, std::mem_fn(&Column::opinion));
        const QString path = folder->filePath(name + ".xml");
        formats::write_table(formats::to_path(path), table, {*sources, open.provenance()}, control);
        SharedTable shared{QFileInfo(folder->path()).fileName() + '-' + name,
                           QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)};
        shared.link(*sources);
        return shared;
    };
    table_job_.start(tr("Sending the table"), work, [this, name](SharedTable table) {
        QVariantMap parameters = table.naming();
        parameters["name"] = name;
        share(std::move(table));
        if (connected_) hub_->broadcast({samp_load_votable, parameters});
    });
}

void SampLink::send_selection() {
    const auto work = [tables = tables_, sources = document_.selection().shared()](const Control&) {
        std::vector<SampMessage> messages;
        for (const auto& table : tables) {
            messages.push_back({samp_select, table->naming()});
            messages.back().parameters["row-list"] = table->rows_of(*sources);
        }
        return messages;
    };
    selection_job_.start({}, work, [this](const std::vector<SampMessage>& messages) {
        for (const SampMessage& message : messages) {
            if (connected_) hub_->broadcast(message);
        }
    });
}

void SampLink::send_current() {
    const auto source = document_.selection().current();
    if (!connected_ || !source) return;
    for (const auto& table : tables_) {
        const auto found =
            std::ranges::find(table->rows_and_sources, *source, &std::pair<std::uint32_t, std::uint32_t>::second);
        if (following_ || found == table->rows_and_sources.end()) continue;
        QVariantMap parameters = table->naming();
        parameters["row"] = QString::number(found->first);
        hub_->broadcast({samp_highlight, parameters}, table->url);
    }
    if (!point_action_->isChecked()) return;
    formats::SkyPosition position = document_.survey().position(*source);
    if (const auto& joined = document_.open_survey().catalogue(); joined && std::isnan(position.ra_deg)) {
        const auto rows = joined->matches.rows_of(*source);
        if (!rows.empty()) position = joined->catalogue.rows[rows[0]].position;
    }
    if (std::isnan(position.ra_deg + position.dec_deg)) return;
    hub_->broadcast(
        {"coord.pointAt.sky",
         {{"ra", QString::number(position.ra_deg, 'f', 7)}, {"dec", QString::number(position.dec_deg, 'f', 7)}}},
        "sky");
}

void SampLink::receive(const SampMessage& message) {
    if (message.type == samp_load_votable || message.type == samp_load_fits) return receive_table(message);
    const QString error = receive_rows(message);
    hub_->reply(message.reply_id, error);
}

QString SampLink::receive_rows(const SampMessage& message) {
    const auto table =
        std::ranges::find_if(tables_, [&](const auto& each) { return each->is_named_by(message.parameters); });
    if (table == tables_.end()) return tr("Verdet does not have this table.");
    const QStringList rows = message.parameters[message.type == samp_select ? "row-list" : "row"].toStringList();
    Sources sources = (*table)->sources_of(rows);
    if (sources.empty() && !rows.empty()) return tr("No open source belongs to these rows.");
    const QScopedValueRollback quiet(following_, true);
    document_.selection().select(std::move(sources));
    return {};
}

void SampLink::receive_table(const SampMessage& message) {
    if (hub_) hub_->reply(awaited_reply_, tr("The table was not opened."));
    awaited_reply_ = message.reply_id;
    receive_job_.cancel();
    const SharedTable table{message.parameters["table-id"].toString(), message.parameters["url"].toString()};
    const QString path = local_file_of(table.url);
    if (!QFileInfo(path).isFile()) {
        return finish_receiving(
            tr("A table was sent by SAMP, but %1 is not a local file. Save the table, and open that.")
                .arg(formats::excerpt(table.url.toStdString())));
    }
    const auto holds_spectra = [file = formats::to_path(path)](const Control& control) {
        return formats::Survey::open({&file, 1}, {}, control).size() > 0;
    };
    receive_job_.start(tr("Opening"), holds_spectra, [=, this](bool spectra) {
        if (!spectra && document_.survey().size() == 0)
            return finish_receiving(
                tr("The table that was sent holds no spectra. Open spectra first, to join it to them."));
        if (!spectra) return match_table(table, true);
        finish_receiving();
        opening_ = table;
        shell_.open({path});
    });
}

void SampLink::match_table(const SharedTable& table, bool joins) {
    using Joined = std::shared_ptr<const JoinedCatalogue>;
    const auto work = [=, open = document_.open_survey()](const Control& control) {
        std::pair<SharedTable, Joined> found{table, nullptr};
        try {
            found.second = std::make_shared<const JoinedCatalogue>(formats::to_path(local_file_of(table.url)),
                                                                   open.survey(), open.setup().join, control);
            found.first.link(found.second->matches);
        } catch (const formats::FormatError&) {
            // Spectra are of use even if their rows cannot be told.
            if (joins) throw;
        }
        return found;
    };
    receive_job_.start(tr("Joining the catalogue"), work, [=, this](std::pair<SharedTable, Joined> found) {
        const Joined joined = found.second;
        share(std::move(found.first));
        if (!joins) return;
        if (joined->matches.rows.empty())
            return finish_receiving(tr("None of the open sources is in the table that was sent."));
        finish_receiving();
        // The catalogue that the user chose is not replaced unasked.
        if (!document_.open_survey().catalogue()) {
            if (document_.set_catalogue(joined)) shell_.notify({.text = joined->summary()});
            return;
        }
        shell_.notify({Notice::Level::note, joined->summary(), tr("Replace the Catalogue"),
                       [this, joined, shared = std::weak_ptr(tables_.back())] {
                           if (!shared.expired()) document_.set_catalogue(joined);
                       }});
    });
}

void SampLink::finish_receiving(const QString& error) {
    if (hub_) hub_->reply(awaited_reply_, error);
    awaited_reply_.clear();
    if (!error.isEmpty()) shell_.notify({Notice::Level::warning, error});
}

}  // namespace verdet::gui
