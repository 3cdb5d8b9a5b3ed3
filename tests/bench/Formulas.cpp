// lorewright_formulas GAME ROUNDS FORMULA...
//
// Evaluates the formulas for every pair of a member and an enemy of the game's first troop, so many
// times. Prints the milliseconds, the sum of the results, and how often one battle allocates.

#include "app/Terminal.h"
#include "story/reports/Rig.h"

#include <chrono>

using namespace lw;
using namespace lw::story::sim;

namespace {

thread_local std::size_t allocations = 0;

double allocationsInABattle(const Model &model, const State &start)
{
    constexpr std::uint64_t battles = 1000;
    Rig rig(model, start);
    // The first half lets the buffers grow to their size.
    for (std::uint64_t i = 0; i < 2 * battles; ++i) {
        allocations = i == battles ? 0 : allocations;
        rig.reset(start, {1, i});
        rig.fight(0, 60);
    }
    return static_cast<double>(allocations) / battles;
}

} // namespace

[[gnu::noinline]] void *operator new(std::size_t size)
{
    ++allocations;
    return std::malloc(size);
}

[[gnu::noinline]] void operator delete(void *memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void *memory, std::size_t) noexcept { std::free(memory); }

int main(int argc, char **argv)
{
    const SharedAnalysis analysis = app::loadGame(argv[1]).value();
    const SharedModel model = modelOf(*analysis->game()).value();
    std::vector<Formula> formulas;
    for (int i = 3; i < argc; ++i)
        formulas.push_back(
            {expr::Program(argv[i], std::bind_front(Scope::bind, std::cref(*model)))});
    Names problems;
    const State start = newGame(*model, {1, 2}, problems);
    Rig rig(*model, start);
    beginBattle(rig.machine, {0});

    const auto began = std::chrono::steady_clock::now();
    double sum = 0;
    for (int round = std::atoi(argv[2]); round > 0; --round) {
        for (const Fighter &member : rig.state.battle.side(false)) {
            for (const Fighter &enemy : rig.state.battle.side(true)) {
                rig.machine.scope.cast(&member, &enemy);
                for (const Formula &formula : formulas)
                    sum += rig.machine.number(formula);
            }
        }
    }
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - began;
    fmt::print("{}\n{}\n{}\n", time.count(), sum, allocationsInABattle(*model, start));
    return rig.events.empty() ? 0 : 1;
}
