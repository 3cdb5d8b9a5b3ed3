#pragma once

#include "base/Result.h"
#include "project/QtText.h"
#include "project/TextFile.h"

#include <QTemporaryDir>
#include <QTest>

/// Registers a test class, which `lorewright_tests CLASS [Qt Test arguments]` then runs.
#define LW_TEST(Class)                                                                             \
    static const bool isRegistered =                                                               \
        lw::test::add(#Class, [] { return std::unique_ptr<QObject>(new Class); });

/// Skips a test that needs other people's files, when they are not at hand.
#define NEEDS_CORPUS()                                                                             \
    if (lw::test::corpus().empty())                                                                \
    QSKIP("LOREWRIGHT_CORPUS does not name the folder of sample files.")

/// QCOMPARE for text of any type.
#define COMPARE_TEXT(actual, expected) QCOMPARE(lw::toQt(actual), lw::toQt(expected))

#define VERIFY_RESULT(expression)                                                                  \
    if (const auto result = (expression); !result)                                                 \
    QFAIL(result.error().c_str())

namespace lw::test {

bool add(const char *name, std::function<std::unique_ptr<QObject>()> make);

fs::path corpus();
fs::path example();

/// The folders of the sample story games.
std::vector<fs::path> corpusGames();

std::string bytesOf(const fs::path &file);

struct Run {
    int status;
    std::string out;
    std::string err;
};

/// A folder that is deleted at the end of the test.
class Sandbox {
public:
    Sandbox() = default;
    explicit Sandbox(const fs::path &copied);

    fs::path root() const { return m_folder.path().toStdString(); }
    void write(const std::string &name, std::string_view bytes) const;
    /// Writes a picture of one colour among the assets.
    void writePicture(const std::string &name, int width, int height,
                      unsigned colour = 0x406080) const;

    std::string read(const std::string &name) const { return bytesOf(root() / name); }

    /// Every file's bytes, by name.
    std::map<std::string, std::string> contents() const;

    /// Writes a small valid story game, whose `data/test.yaml` is `content`. It starts in the place
    /// `home`, and has the actors `hero` and `sela` and the item `rope`.
    void writeGame(std::string_view content, std::string_view moreOfGameFile = {}) const;

    /// Runs the real program here, with no display.
    Run run(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace lw::test
