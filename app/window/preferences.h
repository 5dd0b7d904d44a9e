#pragma once

#include <QStringList>

namespace wayglass {

// The user's settings. They hold nothing from a project but its path.

bool prefersDarkTheme();
void setPrefersDarkTheme(bool isDark);

/// "en" or "zh_CN": from WAYGLASS_LANGUAGE, else as chosen, else the system's.
QString language();
void setLanguage(const QString& language);
void installTranslations();

QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

/// Newest first.
QStringList recentProjects();
void rememberProject(const QString& path);

} // namespace wayglass
