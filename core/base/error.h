#pragma once

#include <QString>

#include <stdexcept>

namespace wayglass {

/// A failure that the user can act on. The message is translated plain text.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The request is wrong, whatever the data.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The project file cannot be read or written, so the transaction under way is lost.
class StorageError : public Error {
public:
    using Error::Error;
};

/// Unwinds work that was asked to stop.
class Cancelled : public std::exception {};

} // namespace wayglass
