#include "support/Cases.h"

namespace lw::test {

void addCases(std::string_view file)
{
    for (const char *column : {"faulty", "nearMiss", "reported"})
        QTest::addColumn<QString>(column);
    const QString text = toQt(bytesOf(fs::path(LOREWRIGHT_SOURCE) / "tests" / file));
    for (const QString &paragraph : text.trimmed().split("\n\n").mid(1)) {
        const QStringList lines = paragraph.split('\n');
        const QString place = lines.at(1).section(';', -1).section('=', 0, 0).trimmed();
        QTest::newRow(qPrintable(lines.at(0)))
            << lines.at(1) << lines.at(2)
            << (lines.at(3).contains(' ') ? lines.at(3) : lines.at(3) + " " + place);
    }
}

void tryCase(std::string_view templateName, const std::string &first)
{
    QFETCH(const QString, faulty);
    QFETCH(const QString, nearMiss);
    QFETCH(const QString, reported);
    const auto problemsAfter = [&](const QString &changes) {
        return toQt(
            Changed(templateCalled(templateName), first + ";" + changes.toStdString()).problems());
    };
    QCOMPARE(problemsAfter(faulty), reported);
    QCOMPARE(problemsAfter(nearMiss), "");
}

} // namespace lw::test
