#include "tests/support/loopback_server.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace wayglass {

LoopbackServer::LoopbackServer(std::function<QByteArray(const QString&)> answer) {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
    QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, "127.0.0.1", serverPort()});
    connect(this, &QTcpServer::pendingConnectionAvailable, this, [this, answer = std::move(answer)] {
        QTcpSocket* socket = nextPendingConnection();
        ++connections;
        connect(socket, &QTcpSocket::readyRead, this, [this, socket, answer] {
            if (!socket->peek(1 << 16).contains("\r\n\r\n"))
                return;
            const QByteArray headers = socket->readAll();
            const QString target = QString::fromUtf8(headers).section(' ', 1, 1).remove(address());
            requests.emplace_back(target, headers, QDeadlineTimer::current().deadline());
            const QByteArray body = answer && target.startsWith('/') ? answer(target) : QByteArray();
            socket->write(QByteArray(body.isEmpty() ? "HTTP/1.1 404 Not Found" : "HTTP/1.1 200 OK") +
                          "\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" +
                          body);
            socket->disconnectFromHost();
        });
    });
}

LoopbackServer::~LoopbackServer() {
    QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
}

QString LoopbackServer::address() const {
    return QString("http://127.0.0.1:%1").arg(serverPort());
}

} // namespace wayglass
