#pragma once

#include <QObject>
#include <QVariant>

#include <memory>

namespace verdet::gui {

struct SampMessage {
    QString type;
    QVariantMap parameters;
    QString reply_id;  ///< Empty unless the sender waits for a reply.
};

/// One registration with the running hub. It talks on threads of its own, so no call here waits for the hub. It listens
/// on loopback, and passes on only the messages that carry the key which the hub gave it.
class HubConnection : public QObject {
    Q_OBJECT
public:
    HubConnection(QStringList subscriptions, QObject* parent);
    /// Gives the hub half a second to hear that Verdet is leaving.
    ~HubConnection() override;

    /// To every program that subscribes to it. A message with a `topic` replaces any of that topic which still waits.
    void broadcast(const SampMessage& message, const QString& topic = {});
    /// Does nothing for an empty id.
    void reply(const QString& reply_id, const QString& error = {});
    void close();

signals:
    void connected();
    void received(const verdet::gui::SampMessage& message);
    void delivered(const QString& type, int recipients);
    /// The last signal. There is no `cause` after close().
    void ended(const QString& cause);

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace verdet::gui
