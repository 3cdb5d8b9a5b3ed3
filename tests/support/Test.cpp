#include "support/Test.h"

#include <QApplication>
#include <QProcess>

#include <fstream>

namespace lw::test {
namespace {

auto &classes()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool add(const char *name, std::function<std::unique_ptr<QObject>()> make)
{
    return classes().emplace(name, std::move(make)).second;
}

fs::path corpus() { return qEnvironmentVariable("LOREWRIGHT_CORPUS").toStdString(); }

fs::path example() { return fs::path(LOREWRIGHT_SOURCE) / "resources/templates/lamplight"; }

std::vector<fs::path> corpusGames()
{
    std::vector<fs::path> games;
    for (const auto &entry : fs::directory_iterator(corpus() / "gozen")) {
        if (entry.is_directory())
            games.push_back(entry.path());
    }
    return games;
}

std::string bytesOf(const fs::path &file)
{
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

Sandbox::Sandbox(const fs::path &copied)
{
    for (const std::string &name : listFiles(copied))
        write(name, bytesOf(copied / name));
}

void Sandbox::write(const std::string &name, std::string_view bytes) const
{
    fs::create_directories((root() / name).parent_path());
    std::ofstream(root() / name, std::ios::binary) << bytes;
}

std::map<std::string, std::string> Sandbox::contents() const
{
    std::map<std::string, std::string> files;
    for (const std::string &name : listFiles(root()))
        files[name] = read(name);
    return files;
}

void Sandbox::writePicture(const std::string &name, int width, int height, unsigned colour) const
{
    QImage picture(width, height, QImage::Format_RGB32);
    picture.fill(QColor(colour));
    fs::create_directories(root() / "assets");
    picture.save(pathToQt(root() / "assets" / name));
}

void Sandbox::writeGame(std::string_view content, std::string_view moreOfGameFile) const
{
    write("game.yaml", fmt::format("schema_version: 3\nid: test\ntitle: Test\nlanguage: en\nstart: "
                                   "{{location: home, party: [hero]}}\n{}",
                                   moreOfGameFile));
    write("data/base.yaml", R"(classes:
  folk: {stats: {mhp: 20, mmp: 5, atk: 1, def: 1, mat: 1, mdf: 1, agi: 1, luk: 1}, exp_for: level * 10}
actors:
  hero: {name: Hero, class: folk}
  sela: {name: Sela, class: folk}
items:
  rope: {name: Rope, price: 4}
skills:
  attack: {name: Attack, effects: [{damage: 1}]}
  guard: {name: Guard, scope: self}
)");
    write("data/test.yaml", content);
}

Run Sandbox::run(const QStringList &arguments, const QByteArray &input) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder.path());
    process.start(QCoreApplication::applicationDirPath() + "/lorewright", arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace lw::test

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *name :
         {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_MEDIA_BACKEND", "ffmpeg");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1 max_success=300");
    const QApplication application(argc, argv);
    const auto found = lw::test::classes().find(argc > 1 ? argv[1] : "");
    if (found == lw::test::classes().end()) {
        fmt::print(stderr, "Usage: lorewright_tests CLASS [Qt Test arguments]\n");
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}
