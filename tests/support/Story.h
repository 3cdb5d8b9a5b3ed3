#pragma once

#include "document/Value.h"
#include "support/Test.h"

/// Fails unless a run has ended well, with no problem in it.
#define VERIFY_PLAYS(expression)                                                                   \
    if (const lw::test::Run &played = (expression); played.status != 0)                            \
    QFAIL(                                                                                         \
        (played.out.substr(played.out.size() - std::min(played.out.size(), 1500UZ)) + played.err)  \
            .c_str())

namespace lw::test {

/// A story of version 5 that starts in `home` with `hero`. It also has the actor `sela`, both with
/// 30 HP, 20 MP, atk 12, def 4 and agi 10; a `slime` (30 HP, atk 8, def 4, agi 8) in the troop
/// `slime`; the attack `a.atk * 2 - b.def`; the item `rope`, and `potion`, which heals 10.
class Story : public Sandbox {
public:
    /// `settings` are more lines of game.yaml. Content without a `home` gets an empty one.
    explicit Story(std::string_view content = {}, std::string_view settings = {});

    /// Follows a playtest whose steps are written as the inside of a flow list.
    Run play(std::string_view steps, std::string_view state = "{}", QStringList options = {}) const;

    /// The same, with the generator at (1, 2) as in the worked examples.
    Run playFromKnownDraws(std::string_view steps) const;

    /// Runs commands, written in the same way, as the entry Test of `home`'s menu, then the steps.
    Run runs(std::string_view commands, std::string_view steps,
             std::string_view state = "{}") const;
};

/// The events of a run of `play --format json` that are of one of some kinds.
std::vector<Value> eventsOf(const Run &run, std::initializer_list<std::string_view> kinds);

/// One field of each such event, with bars between.
std::string fieldsOf(const Run &run, std::initializer_list<std::string_view> kinds,
                     std::string_view field = "text");

/// What was said, with bars between.
inline std::string linesOf(const Run &run) { return fieldsOf(run, {"say"}); }

/// A save of a Story at the generator (1, 2).
Value plainSave();

} // namespace lw::test
