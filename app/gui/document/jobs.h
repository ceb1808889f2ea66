#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/common/control.h"

namespace verdet::gui {

class Job;

/// What work on another thread is given.
struct JobControl : Control {
    /// Runs a function on the GUI thread, unless the work has been cancelled or replaced by then.
    std::function<void(std::function<void()>)> post;
};

/// All of a window's background work. Its destructor stops that work and waits for it.
class Jobs : public QObject {
    Q_OBJECT
public:
    struct Status {
        QString title;
        double fraction;  ///< Negative until the work reports.
    };

    Jobs();
    ~Jobs() override;

    bool idle() const;
    bool writing() const;
    /// Of the newest running job that has a title.
    std::optional<Status> status() const;
    /// Cancels the job that status() describes.
    void cancel_shown();

signals:
    void changed();
    void failed(const QString& message);

private:
    friend class Job;
    struct Request;

    void launch(const std::shared_ptr<Request>& run);
    void finish(const std::shared_ptr<Request>& run);
    const Request* shown() const;

    QThreadPool pool_;
    std::vector<std::shared_ptr<Request>> runs_;
};

/// One kind of background work, of which only the newest request counts. Keep it as a member of whatever shows the
/// result: destroying it cancels the work, without waiting. So work must capture by value, and `done` may use `this`.
class Job : public QObject {
    Q_OBJECT
public:
    /// The window asks before it quits on work that writes.
    enum class Kind { computes, writes };

    explicit Job(Jobs& jobs, Kind kind = Kind::computes) : jobs_(jobs), kind_(kind) {}
    ~Job() override;

    /// Runs work(const JobControl&) on another thread, then done(its result) on the GUI thread. With a title, the
    /// status bar shows progress and Cancel. An exception from the work goes to failed() or, if nothing is connected
    /// to that, to the window's banner.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        submit(title, [work = std::move(work), done = std::move(done)](const JobControl& control) mutable {
            using Value = std::decay_t<decltype(work(control))>;
            auto value = std::make_shared<Value>(work(control));
            return std::function<void()>([value, done]() mutable { done(std::move(*value)); });
        });
    }

    /// Asks the work to stop, and drops its result.
    void cancel();
    bool running() const { return newest_ != nullptr; }

signals:
    /// The user cancelled it from the status bar.
    void cancelled();
    void failed(const QString& message);

private:
    friend class Jobs;
    using Task = std::function<std::function<void()>(const JobControl&)>;

    void submit(const QString& title, Task task);

    Jobs& jobs_;
    Kind kind_;
    std::shared_ptr<Jobs::Request> newest_;  ///< It waits while an older run is still stopping.
    bool occupied_ = false;
};

}  // namespace verdet::gui
