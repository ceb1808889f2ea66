#include <gmock/gmock.h>
#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include "tests/support/paths.h"
#include "tests/support/patience.h"
#include "translations/language.h"

namespace verdet::test {
namespace {

struct Message {
    QString context;
    QString source;
    QStringList forms;  ///< One translation, or one for each plural form.
    bool finished = false;
};

QString catalogue_folder() { return QString::fromStdString(source_path("translations").string()); }

QString catalogue_name(const translations::Language& language) { return QString("verdet_%1.ts").arg(language.code); }

std::vector<Message> read_catalogue(const QString& path) {
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << qPrintable(path);
    std::vector<Message> messages;
    QString context;
    bool plural = false;
    QXmlStreamReader xml(&file);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        const QString element = xml.name().toString();
        if (element == "name") context = xml.readElementText();
        if (element == "message") plural = xml.attributes().hasAttribute("numerus");
        if (element == "source") messages.push_back({context, xml.readElementText(), {}});
        if (element == "translation") messages.back().finished = !xml.attributes().hasAttribute("type");
        if (element == (plural ? "numerusform" : "translation")) messages.back().forms << xml.readElementText();
    }
    EXPECT_FALSE(xml.hasError()) << qPrintable(path);
    EXPECT_FALSE(messages.empty()) << qPrintable(path);
    return messages;
}

/// What a translation must keep: arguments, markup, options, file patterns, subscripted symbols and having a mnemonic.
std::string fixed_parts(const QString& text) {
    static const QRegularExpression part(R"(%L?[1-9n]|</?\w+>|--[a-z-]*[a-z]|\*\.\w+|;;|[φσ]_[a-z]+|&(?=\p{L}))");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) parts << match.captured();
    parts.sort();
    return parts.join(' ').toStdString();
}

TEST(Catalogues, FinishEveryStringInTheCode) {
    const QTemporaryDir copy;
    for (const auto& language : translations::languages) {
        const QString name = catalogue_name(language);
        ASSERT_TRUE(QFile::copy(catalogue_folder() + '/' + name, copy.filePath(name)));
    }
    QProcess update;
    update.start(catalogue_folder() + "/update", {VERDET_LUPDATE, copy.path()});
    ASSERT_TRUE(update.waitForFinished(patience_ms));
    const std::string complaints = update.readAllStandardError().toStdString();
    ASSERT_EQ(update.exitCode(), 0) << complaints;
    EXPECT_THAT(complaints, testing::Not(testing::HasSubstr("Q_OBJECT")));
    EXPECT_THAT(complaints, testing::Not(testing::HasSubstr("without context")));

    // Any other context is one that lupdate guessed wrongly, and the program would never ask for.
    const QRegularExpression class_name(R"(^(verdet::[a-z]+::)?[A-Z]\w*$)");
    for (const auto& language : translations::languages) {
        for (const Message& message : read_catalogue(copy.filePath(catalogue_name(language)))) {
            EXPECT_TRUE(message.finished) << language.code << ": " << qUtf8Printable(message.source);
            EXPECT_TRUE(class_name.match(message.context).hasMatch()) << qUtf8Printable(message.context);
        }
    }
}

TEST(Catalogues, KeepArgumentsAndMarkup) {
    for (const auto& language : translations::languages) {
        for (const Message& message : read_catalogue(catalogue_folder() + '/' + catalogue_name(language))) {
            for (const QString& form : message.forms) {
                EXPECT_FALSE(form.isEmpty()) << language.code << ": " << qUtf8Printable(message.source);
                EXPECT_EQ(fixed_parts(form), fixed_parts(message.source)) << qUtf8Printable(form);
            }
        }
    }
}

TEST(Catalogues, AreBuiltIntoThePrograms) {
    int count = 0;
    const QCoreApplication application(count, nullptr);
    for (const auto& language : translations::languages) {
        translations::use_language(language.code);
        for (const Message& message : read_catalogue(catalogue_folder() + '/' + catalogue_name(language))) {
            if (message.forms.size() < 2) continue;
            EXPECT_EQ(QCoreApplication::translate(qPrintable(message.context), qUtf8Printable(message.source), {}, 1),
                      QString(message.forms.front()).replace("%n", "1").replace("%Ln", "1"));
        }
    }
}

}  // namespace
}  // namespace verdet::test
