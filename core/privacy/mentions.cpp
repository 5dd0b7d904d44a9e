#include "core/privacy/mentions.h"

#include "core/model/entry.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace wayglass {

QJsonValue withoutMentions(const QJsonValue& value, const QString& id, const QString& pseudonym) {
    if (value.isArray()) {
        QJsonArray kept;
        for (const QJsonValue item : value.toArray())
            if (!jsonText(QJsonArray{item}).contains('"' + pseudonym + '"'))
                kept.append(withoutMentions(item, id, pseudonym));
        return kept;
    }
    if (!value.isObject())
        return value;
    // Chinese has no spaces, so only Latin letters and digits make an id part of a longer word.
    const QRegularExpression mention(
        QString("%1|(?<![A-Z0-9])%2(?![A-Z0-9])").arg(pseudonym, QRegularExpression::escape(id)),
        QRegularExpression::CaseInsensitiveOption);
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        object[key] = QStringList{"note", "caption", "heading", "title"}.contains(key)
                          ? object[key].toString().replace(mention, "…")
                          : withoutMentions(object[key], id, pseudonym);
    return object;
}

} // namespace wayglass
