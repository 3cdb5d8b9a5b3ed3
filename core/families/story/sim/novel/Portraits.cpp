#include "story/sim/novel/Portraits.h"

namespace lw::story::sim {
namespace {

constexpr double left = 0.25;
constexpr double right = 0.75;

using Portrait = Staging::Portrait;

} // namespace

std::string faceOf(const Machine &machine, Id actor, std::string_view face)
{
    const fs::path usual = facePicture(machine.model.actors[actor].definition, face);
    const std::string dressed =
        usual.parent_path() / machine.here().definition["outfit"].text() / usual.filename();
    return machine.model.hasAsset(dressed) ? dressed : usual.string();
}

std::string faceOf(Machine &machine, const Fighter &fighter, std::string_view reaction)
{
    const NodeRef who = fighter.isEnemy() ? machine.model.enemies[fighter.enemy].definition
                                          : machine.model.actors[fighter.actor].definition;
    std::string_view face = who["reactions"][reaction].text();
    machine.scope.cast(&fighter, nullptr);
    // A rule that reads a battle's names has no value outside one, and that is no problem.
    for (const NodeRef rule : who["face_rules"])
        face = face.empty() && machine.seemsTrue(rule["when"]) ? rule["face"].text() : face;
    machine.scope.dismissCast();
    return fighter.isEnemy()
               ? std::string(who["faces"][face].textOr(mainField(who["image"], "file").text()))
               : faceOf(machine, fighter.actor, face);
}

void bringOn(Staging &staging, const Prompt &line, std::string_view who, bool hasOwnSide)
{
    std::vector<Portrait> &portraits = staging.portraits;
    const Id standing = positionOf(portraits, who, &Portrait::who);
    if (line.face.empty() || (staging.isPlacedByHand && standing == none))
        return;
    double at = line.isFaceOnLeft ? left : right;
    if (standing != none && (staging.isPlacedByHand || !hasOwnSide))
        at = portraits[standing].at;
    else if (!hasOwnSide && !portraits.empty() && portraits.back().at == at)
        at = left + right - at;
    std::erase_if(portraits, [&](const Portrait &each) {
        return each.who == who || (each.at == at && !staging.isPlacedByHand);
    });
    portraits.push_back({std::string(who), line.face, at, line.about.id});
}

void stand(Machine &machine, NodeRef cue)
{
    Staging &staging = machine.state.staging;
    const std::string who = cue["who"].string();
    const Id actor = machine.model.actors.find(who);
    const Id standing = positionOf(staging.portraits, who, &Portrait::who);
    Portrait placed =
        standing == none ? Portrait{who, {}, 0.5, actor} : staging.portraits[standing];
    if (placed.face.empty() || cue["face"].isSet())
        placed.face =
            actor == none ? cue["face"].string() : faceOf(machine, actor, cue["face"].text());
    const std::string_view at = cue["at"].text();
    placed.at = at == "left"     ? left
                : at == "right"  ? right
                : at == "center" ? 0.5
                                 : cue["at"].number(placed.at);
    staging.isPlacedByHand = true;
    std::erase_if(staging.portraits,
                  [&](const Portrait &each) { return !cue.isMap() || each.who == who; });
    if (cue.isMap() && !cue["leave"].isSet())
        staging.portraits.push_back(std::move(placed));
}

} // namespace lw::story::sim
