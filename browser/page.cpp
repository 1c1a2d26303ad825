#include "browser/page.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <cstdlib>
#include <map>
#include <memory>

/// It is in library.js. The caller frees the answer.
extern "C" char* plabCallPage(const char* request);

namespace plab {
namespace {

/// The page's news arrive as an event, so that a failure is reported as in any other.
class PageNews : public QObject {
public:
    static PageNews& instance() {
        static PageNews news;
        return news;
    }

    void listen(const QString& name, PageListener listener) { listeners_[name] = std::move(listener); }

    void deliver(const QJsonArray& message) {
        message_ = message;
        QEvent news(QEvent::User);
        QCoreApplication::sendEvent(this, &news);
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        QJsonArray arguments = message_;
        // It is a copy, since a listener may replace itself.
        const PageListener listener = listeners_.at(arguments.takeAt(0).toString());
        listener(arguments);
    }

private:
    std::map<QString, PageListener> listeners_;
    QJsonArray message_;
};

}  // namespace

QJsonValue callPage(const QString& name, const QJsonArray& arguments) {
    const QByteArray request = QJsonDocument(QJsonArray{name, arguments}).toJson(QJsonDocument::Compact);
    const std::unique_ptr<char, decltype(&std::free)> answer(plabCallPage(request.constData()), &std::free);
    return QJsonDocument::fromJson(answer.get()).array().at(0);
}

void listenToPage(const QString& name, PageListener listener) {
    PageNews::instance().listen(name, std::move(listener));
}

}  // namespace plab

/// The page calls this with a list of a name and its arguments.
extern "C" void plabTellProgram(const char* message) {
    plab::PageNews::instance().deliver(QJsonDocument::fromJson(message).array());
}
