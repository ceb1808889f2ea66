#include "app/gui/samp/hub_connection.h"

#include <httplib.h>
#include <QScopeGuard>

#include <deque>
#include <future>

#include "app/gui/samp/hub.h"
#include "app/gui/samp/xml_rpc.h"
#include "core/common/version.h"
#include "core/table/text.h"

namespace verdet::gui {

using namespace std::chrono_literals;

class HubConnection::Worker {
public:
    /// A call of the hub's, whose arguments follow the key.
    struct Request {
        QString method;
        QVariantList arguments;
        QString topic;
    };

    static Request reply_request(const QString& reply_id, const QString& error) {
        QVariantMap response{{"samp.status", "samp.ok"}, {"samp.result", QVariantMap()}};
        if (!error.isEmpty())
            response = {{"samp.status", "samp.error"}, {"samp.error", QVariantMap{{"samp.errortxt", error}}}};
        return {"reply", {reply_id, response}};
    }

    Worker(HubConnection& owner, QStringList subscriptions)
        : owner_(owner),
          subscriptions_(std::move(subscriptions)),
          done_(std::async(std::launch::async, [this] { run(); })) {}

    ~Worker() {
        stop({});
        for (auto patience = 500ms; done_.wait_for(patience) != std::future_status::ready; patience = 10ms) {
            const std::scoped_lock lock(mutex_);
            if (client_) client_->stop();
        }
    }

    void submit(Request request) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(waiting_, [&](const Request& old) { return !old.topic.isEmpty() && old.topic == request.topic; });
        waiting_.push_back(std::move(request));
        wake_.notify_one();
    }

    void stop(const QString& cause) {
        const std::scoped_lock lock(mutex_);
        if (!stop_cause_) stop_cause_ = cause;
        wake_.notify_one();
    }

private:
    template <class... Parameters, class... Arguments>
    void announce(void (HubConnection::*signal)(Parameters...), const Arguments&... arguments) {
        QMetaObject::invokeMethod(
            &owner_, [=, owner = &owner_] { (owner->*signal)(arguments...); }, Qt::QueuedConnection);
    }

    void run() {
        try {
            sign_on();
            serve();
        } catch (const std::exception& error) {
            stop(QString::fromUtf8(error.what()));
        }
        const std::scoped_lock lock(mutex_);
        announce(&HubConnection::ended, *stop_cause_);
    }

    xml_rpc::Message call(const QString& method, const QVariantList& arguments) {
        const auto answer =
            client_->Post(path_, xml_rpc::encode({"samp.hub." + method, arguments}).toStdString(), "text/xml");
        auto response = answer ? xml_rpc::decode(QByteArray::fromStdString(answer->body)) : std::nullopt;
        if (!response) throw SampError(Text::tr("The SAMP hub does not answer. Start it again, then connect."));
        return *response;
    }

    QVariant call_or_throw(const QString& method, const QVariantList& arguments) {
        const xml_rpc::Message response = call(method, arguments);
        if (!response.fault) return response.values.value(0);
        throw SampError(Text::tr("The SAMP hub turned Verdet away: %1")
                            .arg(response.values.value(0).toMap()["faultString"].toString().left(200)));
    }

    void sign_on() {
        const Hub hub = Hub::find();
        path_ = hub.path;
        {
            const std::scoped_lock lock(mutex_);
            client_.emplace(hub.address, hub.port);
        }
        client_->set_connection_timeout(1s);
        // A hub in Python takes this long over a selection of a million rows.
        client_->set_read_timeout(30s);
        client_->set_write_timeout(30s);
        const QVariantMap registration = call_or_throw("register", {hub.secret}).toMap();
        key_ = registration["samp.private-key"].toString();
        hub_id_ = registration["samp.hub-id"].toString();
        if (key_.isEmpty()) throw SampError(Text::tr("The SAMP hub turned Verdet away: %1").arg("samp.private-key"));
    }

    void serve() {
        constexpr std::size_t most_bytes = 128 << 20;
        httplib::Server server;
        server.set_payload_max_length(most_bytes).set_keep_alive_max_count(1).set_keep_alive_timeout(1);
        server.set_read_timeout(2s);
        // By default the port could be shared with another program.
        server.set_socket_options([](socket_t) {});
        server.Post(".*", [this](const httplib::Request& request, httplib::Response& response) {
            response.set_content(xml_rpc::encode(answer(request.body)).toStdString(), "text/xml");
        });
        const int port = server.bind_to_any_port("127.0.0.1");
        if (port < 0) throw SampError(Text::tr("Verdet cannot listen on this computer's loopback address."));
        const auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
        const auto stop_listening = qScopeGuard([&] {
            // A server that has yet to start ignores stop().
            while (!server.is_running() && listening.wait_for(1ms) != std::future_status::ready) continue;
            server.stop();
        });

        QVariantMap subscribed;
        for (const QString& type : subscriptions_ + QStringList{"samp.app.ping", shutdown_type, eviction_type})
            subscribed[type] = QVariantMap();
        call_or_throw("setXmlrpcCallback", {key_, QString("http://127.0.0.1:%1/").arg(port)});
        call_or_throw("declareMetadata", {key_, QVariantMap{{"samp.name", "Verdet"},
                                                            {"samp.description.text", "Faraday complexity workbench"},
                                                            {"verdet.version", version()}}});
        call_or_throw("declareSubscriptions", {key_, subscribed});
        announce(&HubConnection::connected);
        while (send_next()) continue;
        call("unregister", {key_});
    }

    /// False once it is time to leave.
    bool send_next() {
        std::unique_lock lock(mutex_);
        const bool woken = wake_.wait_for(lock, 2s, [this] { return stop_cause_ || !waiting_.empty(); });
        if (stop_cause_) return false;
        if (!woken) {
            lock.unlock();
            // A hub that is killed says nothing. Unlike a ping, this also finds that it has forgotten the key.
            call_or_throw("getRegisteredClients", {key_});
            return true;
        }
        const Request request = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        // A fault here, as when the one who asked has left, is no cause to leave too.
        const xml_rpc::Message response = call(request.method, QVariantList{key_} + request.arguments);
        if (request.method == "notifyAll") {
            announce(&HubConnection::delivered, request.arguments[0].toMap()["samp.mtype"].toString(),
                     static_cast<int>(response.values.value(0).toList().size()));
        }
        return true;
    }

    /// On the server's threads.
    xml_rpc::Message answer(const std::string& body) {
        const auto request = xml_rpc::decode(QByteArray::fromStdString(body));
        const bool is_call = request && request->method == "samp.client.receiveCall";
        if (!request || request->values.value(0) != QVariant(key_) ||
            (!is_call && request->method != "samp.client.receiveNotification")) {
            return {.values = {QVariantMap{{"faultCode", 1}, {"faultString", "Not a message from the hub."}}},
                    .fault = true};
        }
        const QVariantMap content = request->values.value(is_call ? 3 : 2).toMap();
        const SampMessage message{content["samp.mtype"].toString(), content["samp.params"].toMap(),
                                  is_call ? request->values.value(2).toString() : QString()};
        if (subscriptions_.contains(message.type)) {
            announce(&HubConnection::received, message);
        } else {
            if (is_call) submit(reply_request(message.reply_id, {}));
            if (request->values.value(1) == QVariant(hub_id_) &&
                (message.type == shutdown_type || message.type == eviction_type))
                stop(Text::tr("The SAMP hub has closed the link."));
        }
        return {.values = {QString()}};
    }

    static constexpr const char* shutdown_type = "samp.hub.event.shutdown";
    static constexpr const char* eviction_type = "samp.hub.disconnect";

    HubConnection& owner_;
    const QStringList subscriptions_;
    std::string path_;
    QString key_, hub_id_;

    std::mutex mutex_;
    std::condition_variable wake_;
    std::deque<Request> waiting_;
    std::optional<QString> stop_cause_;
    std::optional<httplib::Client> client_;
    std::future<void> done_;  ///< Last, since its thread uses all the rest.
};

HubConnection::HubConnection(QStringList subscriptions, QObject* parent)
    : QObject(parent), worker_(std::make_unique<Worker>(*this, std::move(subscriptions))) {}

HubConnection::~HubConnection() = default;

void HubConnection::broadcast(const SampMessage& message, const QString& topic) {
    worker_->submit(
        {"notifyAll", {QVariantMap{{"samp.mtype", message.type}, {"samp.params", message.parameters}}}, topic});
}

void HubConnection::reply(const QString& reply_id, const QString& error) {
    if (!reply_id.isEmpty()) worker_->submit(Worker::reply_request(reply_id, error));
}

void HubConnection::close() { worker_->stop({}); }

}  // namespace verdet::gui
