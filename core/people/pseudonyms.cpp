#include "core/people/pseudonyms.h"

#include "core/base/parallel.h"

#include <QMessageAuthenticationCode>
#include <QRegularExpression>

namespace wayglass {

namespace {

/// Crockford's base 32, which has no letter that reads as a digit.
QString symbolsOf(QByteArrayView bytes) {
    QString symbols;
    for (const char byte : bytes)
        symbols += QLatin1Char("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[byte & 31]);
    return symbols;
}

} // namespace

QByteArray Pseudonyms::digest(const QString& id) const {
    return QMessageAuthenticationCode::hash(id.toUtf8(), m_key, QCryptographicHash::Sha256);
}

QString Pseudonyms::person(const QString& key) const {
    // People are known by these words in reports already written: neither list may change.
    static const QStringList first =
        QString(
            "Amber Aqua Ash Aspen Azure Bay Beech Birch Brook Cedar Clay Cliff Cloud Coral Cove Dawn Delta Dew Dune "
            "Dusk "
            "Elm Ember Fern Field Fir Fjord Flax Flint Frost Glen Grove Hazel Heath Hill Holly Iris Isle Ivy Jade Lake "
            "Larch Lilac Lime Lotus Maple Mint Mist Moon Moss Oak Onyx Opal Palm Pearl Pine Plum Rain Reed River Sage "
            "Slate Snow Star Vale")
            .split(' ');
    static const QStringList second =
        QString(
            "Auk Bee Bison Colt Coot Crane Deer Dove Eagle Egret Eider Eland Elk Fawn Finch Gecko Grebe Gull Hare Hawk "
            "Heron Ibex Ibis Jay Kite Kiwi Koala Koi Lark Lemur Lion Llama Lynx Marten Merlin Moose Newt Okapi Orca "
            "Oryx "
            "Otter Owl Panda Pika Pipit Plover Puffin Puma Quail Raven Robin Seal Serin Stork Swan Swift Tapir Teal "
            "Tern "
            "Tiger Trout Vireo Wren Zebra")
            .split(' ');
    const QByteArray bytes = digest(key);
    return first[bytes[0] & 63] + ' ' + second[bytes[1] & 63] + ' ' + symbolsOf(bytes.sliced(2, 6));
}

QStringList Pseudonyms::people(const QStringList& keys) const {
    QStringList names(keys.size());
    QString* const filled = names.data();
    forEachIndex(keys.size(), 1024, {}, [&](std::size_t index) { filled[index] = person(keys[qsizetype(index)]); });
    return names;
}

bool Pseudonyms::isShapedLikeOne(const QString& text) {
    static const QRegularExpression shape("^[A-Z]{3,5} [A-Z]{3,6} [0-9A-Z]{6}$",
                                          QRegularExpression::CaseInsensitiveOption);
    return text.contains(' ') && shape.match(text).hasMatch();
}

QString Pseudonyms::token(const QString& value) const {
    return '#' + symbolsOf(digest(value).sliced(8, 10));
}

} // namespace wayglass
