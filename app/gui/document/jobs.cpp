#include "app/gui/document/jobs.h"

#include <QMetaMethod>
#include <QPointer>

#include <atomic>

namespace verdet::gui {

struct Jobs::Request {
    QPointer<Job> job;
    QString title;
    Job::Task task;
    std::stop_source stop;
    std::atomic<double> fraction = -1;
    std::function<void()> deliver;
    std::optional<QString> failure;
};

Jobs::Jobs() {
    // Long jobs must never keep short ones waiting for a thread.
    pool_.setMaxThreadCount(64);
}

Jobs::~Jobs() {
    for (const auto& run : runs_) run->stop.request_stop();
    pool_.waitForDone();
}

bool Jobs::idle() const { return runs_.empty(); }

bool Jobs::writing() const {
    return std::ranges::any_of(
        runs_, [](const auto& run) { return run->job && run->job->kind_ == Job::Kind::writes && run->job->running(); });
}

const Jobs::Request* Jobs::shown() const {
    const auto found = std::find_if(runs_.rbegin(), runs_.rend(), [](const auto& run) {
        return !run->title.isEmpty() && !run->stop.stop_requested();
    });
    return found == runs_.rend() ? nullptr : found->get();
}

std::optional<Jobs::Status> Jobs::status() const {
    const Request* run = shown();
    return run ? std::optional(Status{run->title, run->fraction}) : std::nullopt;
}

void Jobs::cancel_shown() {
    const Request* run = shown();
    if (!run) return;
    Job* job = run->job;
    job->cancel();
    emit job->cancelled();
    emit changed();
}

void Jobs::launch(const std::shared_ptr<Request>& run) {
    run->job->occupied_ = true;
    runs_.push_back(run);
    pool_.start([this, run] {
        JobControl control;
        control.stop = run->stop.get_token();
        control.progress = [&run](double fraction) { run->fraction = fraction; };
        control.post = [this, stop = control.stop](const std::function<void()>& call) {
            QMetaObject::invokeMethod(this, [stop, call] {
                if (!stop.stop_requested()) call();
            });
        };
        try {
            run->deliver = run->task(control);
        } catch (const Cancelled&) {
            run->deliver = nullptr;
        } catch (const std::bad_alloc&) {
            run->failure = tr("There is not enough memory. Open fewer sources, or close other programs.");
        } catch (const std::exception& error) {
            run->failure = QString::fromUtf8(error.what());
        }
        run->task = nullptr;  // What it captured may be slow to free.
        QMetaObject::invokeMethod(this, [this, run] { finish(run); });
    });
    emit changed();
}

void Jobs::finish(const std::shared_ptr<Request>& run) {
    std::erase(runs_, run);
    const auto deliver = std::exchange(run->deliver, nullptr);
    if (Job* job = run->job) {
        job->occupied_ = false;
        if (job->newest_ == run) {
            job->newest_.reset();
            if (deliver) deliver();
            if (run->failure && job->isSignalConnected(QMetaMethod::fromSignal(&Job::failed))) {
                emit job->failed(*run->failure);
            } else if (run->failure) {
                emit failed(*run->failure);
            }
        } else if (job->newest_) {
            launch(job->newest_);
        }
    }
    emit changed();
}

Job::~Job() { cancel(); }

void Job::cancel() {
    if (newest_) std::exchange(newest_, nullptr)->stop.request_stop();
}

void Job::submit(const QString& title, Task task) {
    cancel();
    newest_ = std::make_shared<Jobs::Request>();
    newest_->job = this;
    newest_->title = title;
    newest_->task = std::move(task);
    if (!occupied_) jobs_.launch(newest_);
}

}  // namespace verdet::gui
