#include "story/reports/Reports.h"

namespace lw::story {
namespace {

bool isOn(const Value &value)
{
    return value == Value(true) || (value.kind() == Kind::String && !value.text().empty()) ||
           !value.members().empty();
}

std::string namesIn(const Value &value)
{
    Names names;
    for (const Value::Member &member : value.members())
        names.push_back(member.value.text());
    return names.empty() ? inQuotes(value.text()) : quotedList(names, "and");
}

/// Goes through a trace once, keeping what later lines are judged by.
class Judge {
public:
    Judge(double musicDelay, TraceFaults &faults) : m_musicDelay(musicDelay), m_faults(faults) {}

    void read(const Event &event)
    {
        static const std::unordered_map<std::string_view, void (Judge::*)(const Event &)> readers{
            {"say", &Judge::say},    {"view", &Judge::view},         {"music", &Judge::music},
            {"skip", &Judge::skip},  {"rollback", &Judge::rollback}, {"voice", &Judge::voice},
            {"scene", &Judge::scene}};
        if (const auto reader = readers.find(event.kind); reader != readers.end())
            (this->*reader->second)(event);
    }

private:
    void report(const Event &event, std::string_view code, std::string message)
    {
        m_faults.push_back({event.origin->line, code, std::move(message)});
    }

    void scene(const Event &event) { m_scene = event.details["event"].text(); }

    void say(const Event &event)
    {
        if (m_unread)
            report(*m_unread, "skipped-unread",
                   "Skipping went past this line, which had not been read.");
        m_unread = m_skipsRead && event.details["read"] == Value(false) ? &event : nullptr;
        m_speaker = event.details["who"].text();
        m_speakerAt = {};
    }

    void skip(const Event &event)
    {
        m_skipsRead = event.details["on"] != Value(false) &&
                      event.details["state"].text() != "stop" && !isOn(event.details["unread"]);
        m_unread = nullptr;
    }

    void view(const Event &event)
    {
        if (const Value &missing = event.details["missing"]; isOn(missing))
            report(event, "portrait", fmt::format("A picture was missing: {}.", namesIn(missing)));
        const auto &pictures = event.details["pictures"].members();
        const auto isCoveredCg = [](const Value::Member &each) {
            return each.value["kind"].text() == "cg" && !isOn(each.value["faces"]);
        };
        for (const auto &[key, picture] : pictures) {
            if (picture["kind"].text() != "portrait")
                continue;
            const std::string &who = picture["who"].text();
            if (std::ranges::any_of(pictures, isCoveredCg))
                report(event, "portrait",
                       fmt::format("The portrait of {} covered a full-screen picture.",
                                   inQuotes(who)));
            if (who != m_speaker)
                continue;
            if (const Value before = std::exchange(m_speakerAt, picture["x"]);
                before.kind() != Kind::Null && before != picture["x"])
                report(event, "portrait",
                       fmt::format("The portrait of {} moved while they spoke.", inQuotes(who)));
        }
    }

    void music(const Event &event)
    {
        const auto now = static_cast<double>(event.tick);
        const double late =
            numberOf(event.details["late"],
                     (now - numberOf(event.details["requested"], now)) / ticksPerSecond);
        if (late > m_musicDelay)
            report(event, "late-music",
                   fmt::format("The song {} began {:.2f} seconds after it was asked for.",
                               inQuotes(event.details["song"].text()), late));
    }

    void rollback(const Event &event)
    {
        const std::string &scene = event.details["event"].text();
        if ((scene.empty() || m_scene.empty() || scene == m_scene) &&
            numberOf(event.details["to"]) >= numberOf(event.details["from"], 1))
            report(event, "rollback",
                   fmt::format("A rollback from line {} went to line {}.",
                               event.details["from"].text(), event.details["to"].text()));
        m_scene = scene.empty() ? m_scene : scene;
        m_unread = nullptr;
    }

    void voice(const Event &event)
    {
        if (isOn(event.details["missing"]) || isOn(event.details["error"]))
            report(
                event, "voice",
                fmt::format(
                    "The voice {} was missing or could not be read.",
                    inQuotes(event.details[event.details["voice"].text().empty() ? "file" : "voice"]
                                 .text())));
    }

    double m_musicDelay;
    TraceFaults &m_faults;
    std::string m_scene;
    std::string m_speaker;
    Value m_speakerAt;
    bool m_skipsRead = false;
    const Event *m_unread = nullptr; ///< The line on screen, if skipping should stop at it.
};

} // namespace

void checkStoryTrace(const Events &trace, double musicDelay, TraceFaults &faults)
{
    Judge judge(musicDelay, faults);
    for (const Event &event : trace)
        judge.read(event);
}

} // namespace lw::story
