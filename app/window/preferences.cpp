#include "app/window/preferences.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QStyleHints>
#include <QTranslator>

namespace wayglass {

bool prefersDarkTheme() {
    return QSettings().value("dark", QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark).toBool();
}

void setPrefersDarkTheme(bool isDark) {
    QSettings().setValue("dark", isDark);
}

QString language() {
    const QString wanted = qEnvironmentVariable(
        "WAYGLASS_LANGUAGE", QSettings().value("language", QLocale::system().uiLanguages().value(0)).toString());
    return wanted.startsWith("zh") ? "zh_CN" : "en";
}

void setLanguage(const QString& language) {
    QSettings().setValue("language", language);
}

void installTranslations() {
    const QLocale locale(language());
    QLocale::setDefault(locale);
    for (const auto& [name, folder] :
         {std::pair<QString, QString>{"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
          {"wayglass", ":/i18n"}})
        if (auto* translator = new QTranslator(QCoreApplication::instance());
            translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
}

QByteArray windowGeometry() {
    return QSettings().value("layout/window").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry) {
    QSettings().setValue("layout/window", geometry);
}

QStringList recentProjects() {
    return QSettings().value("recent").toStringList();
}

void rememberProject(const QString& path) {
    QStringList paths = QStringList{path} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 5));
}

} // namespace wayglass
