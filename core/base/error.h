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

/// What the work was about has been changed or deleted since it was asked for.
class Superseded : public Error {
public:
    using Error::Error;
};

/// What to tell the user about an exception.
QString messageOf(const std::exception& error);

/// Unwinds work that was asked to stop.
class Cancelled : public std::exception {};

} // namespace wayglass
