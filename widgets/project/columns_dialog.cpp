#include "widgets/project/columns_dialog.h"

#include "widgets/theme/panels.h"

namespace verdet::widgets {
namespace {

using formats::Role;

std::vector<std::pair<Role, QString>> role_titles() {
    return {{Role::skip, ColumnsDialog::tr("Not used")},
            {Role::freq, ColumnsDialog::tr("Frequency")},
            {Role::lambda, "λ"},
            {Role::lambda2, "λ²"},
            {Role::i, "I"},
            {Role::q, "Q"},
            {Role::u, "U"},
            {Role::v, "V"},
            {Role::di, ColumnsDialog::tr("Error of %1").arg('I')},
            {Role::dq, ColumnsDialog::tr("Error of %1").arg('Q')},
            {Role::du, ColumnsDialog::tr("Error of %1").arg('U')},
            {Role::dv, ColumnsDialog::tr("Error of %1").arg('V')},
            {Role::p, "P"},
            {Role::dp, ColumnsDialog::tr("Error of %1").arg('P')},
            {Role::angle, ColumnsDialog::tr("Angle χ")},
            {Role::dangle, ColumnsDialog::tr("Error of %1").arg(u'χ')},
            {Role::width, ColumnsDialog::tr("Width")},
            {Role::name, ColumnsDialog::tr("Name")},
            {Role::ra, ColumnsDialog::tr("RA")},
            {Role::dec, ColumnsDialog::tr("Dec")}};
}

/// Orders that pipelines write. They are offered, and never assumed.
constexpr std::array common_layouts{"freq,q,u",
                                    "freq,i,q,u",
                                    "freq,i,q,u,v",
                                    "freq,q,u,dq,du",
                                    "freq,q,dq,u,du",
                                    "freq,i,q,u,dq,du",
                                    "freq,i,q,u,di,dq,du",
                                    "freq,i,di,q,dq,u,du",
                                    "freq,i,q,u,v,di,dq,du,dv",
                                    "freq,i,q,u,di,dq,du,v,dv",
                                    "freq,i,di,q,dq,u,du,v,dv"};

}  // namespace

ColumnsDialog::ColumnsDialog(const formats::FormatError& problem, std::size_t alike, QWidget* parent)
    : Dialog(tr("Assign Columns"),
             tr("%1 does not say clearly what its columns hold. Choose for each.")
                 .arg(formats::to_qstring(problem.path().filename())),
             tr("Open"), parent),
      for_all_(new QCheckBox(
          tr("Do the same for %n other file(s) with as many columns", nullptr, static_cast<int>(alike)))) {
    const formats::Preview& preview = problem.preview();
    const auto lines = std::span(preview.heading).last(std::min<std::size_t>(preview.heading.size(), 4));
    for (const std::string& line : lines) {
        QLabel* label = make_label(QString::fromStdString(line), Type::caption, Ink::muted);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        body()->addWidget(label);
    }

    const int columns = preview.rows.empty() ? 0 : static_cast<int>(preview.rows.front().size());
    auto* table = new QTableWidget(static_cast<int>(preview.rows.size()) + 1, columns);
    table->setAccessibleName(tr("The file's first rows"));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    for (int column = 0; column < columns; ++column) {
        auto* choice = choices_.emplace_back(new QComboBox);
        choice->setAccessibleName(tr("Column %1").arg(column + 1));
        choice->setMaxVisibleItems(20);
        for (const auto& [role, title] : role_titles()) choice->addItem(title, static_cast<int>(role));
        connect(choice, &QComboBox::currentIndexChanged, this, &ColumnsDialog::check);
        table->setCellWidget(0, column, choice);
        for (int row = 1; row < table->rowCount(); ++row) {
            table->setItem(row, column, new QTableWidgetItem(formats::excerpt(preview.rows[row - 1][column])));
        }
    }
    table->resizeColumnsToContents();
    body()->addWidget(table, 1);
    body()->addLayout(layout_buttons());
    body()->addWidget(for_all_);
    for_all_->setChecked(true);
    for_all_->setVisible(alike > 0);
    resize(std::clamp(table->horizontalHeader()->length() + 2 * space::xl, 640, 1240), 500);
    check();
}

QLayout* ColumnsDialog::layout_buttons() {
    auto* row = new QHBoxLayout;
    for (const char* list : common_layouts) {
        const std::vector<Role> layout = formats::parse_roles(list);
        if (layout.size() != choices_.size()) continue;
        if (row->count() == 0) row->addWidget(make_label(tr("Common orders:")));
        auto* button =
            new QPushButton(QString(list).toUpper().replace(',', ' ').replace('D', 'd').replace("FREQ", "ν"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, layout] {
            for (std::size_t column = 0; column < layout.size(); ++column) {
                choices_[column]->setCurrentIndex(choices_[column]->findData(static_cast<int>(layout[column])));
            }
        });
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

std::vector<Role> ColumnsDialog::roles() const {
    std::vector<Role> roles(choices_.size());
    std::ranges::transform(choices_, roles.begin(),
                           [](QComboBox* choice) { return static_cast<Role>(choice->currentData().toInt()); });
    return roles;
}

bool ColumnsDialog::for_all() const { return for_all_->isChecked(); }

void ColumnsDialog::check() {
    const std::vector<Role> chosen = roles();
    for (const auto& [role, title] : role_titles()) {
        if (role != Role::skip && std::ranges::count(chosen, role) > 1) {
            return set_remark(tr("Only one column can be “%1”.").arg(title), false);
        }
    }
    const std::string list = formats::format_roles(chosen);
    const bool enough = formats::describes_spectra(chosen);
    set_remark(enough ? tr("On the command line: %1").arg("--columns " + QString::fromStdString(list))
                      : tr("The frequency is needed, and either Q and U or P and its angle."),
               enough);
}

}  // namespace verdet::widgets
