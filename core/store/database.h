#pragma once

#include "core/base/progress.h"

#include <QByteArray>
#include <QString>
#include <QVariantList>

#include <memory>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace wayglass {

class Database;

/// A prepared statement. Parameters and columns count from 0. Bound text must live until the next step.
class Statement {
public:
    Statement(const Database& database, const QString& sql, QVariantList values = {});

    void bindNull(int parameter);
    void bindInteger(int parameter, std::int64_t value);
    void bindReal(int parameter, double value);
    void bindText(int parameter, QByteArrayView utf8);

    /// Moves to the next row. After the last it returns false and is ready to run again.
    bool step();

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    /// Valid until the next step.
    std::string_view bytes(int column) const;

    QString text(int column) const { return QString::fromUtf8(bytes(column)); }

private:
    const Database& m_database;
    QVariantList m_values;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

/// One SQLCipher connection to an existing file, for one thread at a time. Failures throw Error.
class Database {
public:
    /// Somebody else's file: it is only read, and its queries stop when the work is cancelled or they never end.
    struct Foreign {
        Progress progress;
        int roundsLeft = 2000;
    };

    enum class Access { Write, Read };

    /// A copy in memory, which can be changed where its file cannot.
    struct InMemory {
        QString passphrase;
    };

    Database(const QString& path, const QString& passphrase, Access access = Access::Write);
    Database(const QString& path, const InMemory& copy);
    Database(const QString& path, const Foreign& foreign);
    ~Database() = default;
    Q_DISABLE_COPY_MOVE(Database)

    void execute(const QString& sql, const QVariantList& values = {}) const;
    void executeScript(const char* sql) const;
    /// The first value of the first row, or 0.
    std::int64_t integer(const QString& sql, const QVariantList& values = {}) const;
    /// False if the file is not a database, or the passphrase is not its own.
    bool isReadable() const;
    /// Whether the path now leads to another file, or to none.
    bool hasMoved() const;

    /// Into an empty file, under another passphrase or none.
    void copyTo(const QString& path, const QString& passphrase) const;

private:
    friend class ExclusiveUse;
    friend class Statement;
    friend class Transaction;
    void open(const QByteArray& name, int mode);
    void check(int status) const;
    /// Between "main" and the file, which is attached as "other".
    void exchangeWith(const QString& path, const QString& passphrase, const QString& from, const QString& to) const;

    QString m_path;
    Foreign m_foreign;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

/// Rolls back unless committed. Transactions nest.
class Transaction {
public:
    enum class Use { Read, Write };

    explicit Transaction(const Database& database, Use use = Use::Write);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)
    void commit();

private:
    const Database& m_database;
    bool m_isOutermost;
    bool m_committed = false;
};

/// Keeps other programs from reading or writing the file while it lives.
class ExclusiveUse {
public:
    explicit ExclusiveUse(const Database& database);
    ~ExclusiveUse();
    Q_DISABLE_COPY_MOVE(ExclusiveUse)

private:
    void end() const;

    const Database& m_database;
};

/// Makes any text usable as an SQL name.
QString quotedName(QString name);

} // namespace wayglass
