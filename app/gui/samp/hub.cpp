#include "app/gui/samp/hub.h"

#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSysInfo>
#include <QUrl>

#include <array>

#include "core/table/text.h"

namespace verdet::gui {
namespace {

/// Empty unless the host is this computer, which alone has addresses that a socket here can be bound to.
std::string own_address_of(const QString& host) {
    // RFC 6761 reserves the name for this, and a minimal system has no /etc/hosts in which to look it up.
    if (host == "localhost") return "127.0.0.1";
    const addrinfo wanted{.ai_family = host.contains(':') ? AF_INET6 : AF_INET, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (::getaddrinfo(host.toUtf8().constData(), nullptr, &wanted, &found) != 0) return {};
    std::array<char, NI_MAXHOST> numeric{};
    const int socket = ::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (::bind(socket, found->ai_addr, found->ai_addrlen) == 0)
        ::getnameinfo(found->ai_addr, found->ai_addrlen, numeric.data(), numeric.size(), nullptr, 0, NI_NUMERICHOST);
    ::close(socket);
    ::freeaddrinfo(found);
    return numeric.data();
}

QString lockfile_path() {
    const QString variable = qEnvironmentVariable("SAMP_HUB");
    if (variable.isEmpty()) return QDir::home().filePath(".samp");
    const QString prefix = "std-lockurl:";
    QString path = variable.startsWith(prefix) ? local_file_of(variable.mid(prefix.size())) : QString();
    if (path.isEmpty())
        throw SampError(Text::tr("SAMP_HUB must name a local lockfile, as std-lockurl:file:///path does."));
    return path;
}

}  // namespace

Hub Hub::find() {
    constexpr qint64 most_bytes = 1 << 16;
    QFile lockfile(lockfile_path());
    if (!QFileInfo(lockfile).isFile() || !lockfile.open(QIODevice::ReadOnly))
        throw SampError(
            Text::tr("No SAMP hub is running. Start TOPCAT or Aladin, which bring one, and connect again."));
    QHash<QString, QString> entries;
    for (const QString& line : QString::fromUtf8(lockfile.read(most_bytes)).split(QRegularExpression("[\r\n]")))
        entries[line.section('=', 0, 0).trimmed()] = line.section('=', 1).trimmed();

    const QUrl url(entries["samp.hub.xmlrpc.url"]);
    if (url.scheme() != "http" || !entries.contains("samp.secret"))
        throw SampError(Text::tr("%1 does not describe a SAMP hub. Start the hub again.").arg(lockfile.fileName()));
    Hub hub{own_address_of(url.host()), url.port(80),
            url.path().isEmpty() ? "/" : url.path(QUrl::FullyEncoded).toStdString(), entries["samp.secret"]};
    if (hub.address.empty())
        throw SampError(
            Text::tr("The SAMP hub is on %1, and Verdet links only to one on this computer.").arg(url.host()));
    return hub;
}

QString local_file_of(const QString& url) {
    const QUrl parsed(url);
    const bool here = QStringList{"", "localhost", "127.0.0.1", QSysInfo::machineHostName()}.contains(
        parsed.host(), Qt::CaseInsensitive);
    return parsed.isLocalFile() && here && parsed.path().startsWith('/') ? parsed.path() : QString();
}

}  // namespace verdet::gui
