#pragma once

#include <QStringList>
#include <QTcpServer>

#include <functional>

namespace wayglass {

/// An HTTP server on this machine. While it lives, it is also the proxy for every other host, so that no request can
/// leave the machine unseen.
class LoopbackServer : public QTcpServer {
public:
    /// `answer` gives the body for a path.
    explicit LoopbackServer(std::function<QByteArray(const QString&)> answer = {});
    ~LoopbackServer() override;
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    QString address() const;

    struct Request {
        /// A path; for another host, its address.
        QString target;
        QByteArray headers;
        qint64 milliseconds = 0;
    };

    std::vector<Request> requests;
    int connections = 0;
};

} // namespace wayglass
