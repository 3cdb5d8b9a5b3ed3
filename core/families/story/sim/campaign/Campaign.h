#pragma once

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// The campaign's variables, read and written as what they stand for.
class Board {
public:
    explicit Board(Machine &machine) : realm(machine.model.realm), m_machine(machine) {}

    const Realm &realm;

    Datum &operator[](Id variable) const { return m_machine.state.variables[variable]; }
    double amount(Id variable) const { return Machine::amountOf((*this)[variable]); }

    /// Floored, and at least 0.
    void setTroops(Id variable, double troops) const;

    Id ownerOf(Id region) const
    {
        return realm.factions.find((*this)[realm.regions[region].owner].toText());
    }
    void setOwner(Id region, Id faction) const;
    double troopsIn(Id region) const { return amount(realm.regions[region].troops); }
    std::vector<Id> regionsOf(Id faction) const;
    bool touches(Id region, Id faction) const;

    /// Not the player's, and reached from a region that is.
    bool isBorder(Id region) const { return baseFor(region) != none; }
    Id baseFor(Id region) const;

    Id generalNamed(std::string_view actor) const;
    bool hasJoined(const General &general) const
    {
        return contains(m_machine.state.party, general.actor);
    }
    bool isReady(const General &general) const;

private:
    Machine &m_machine;
};

/// An order, with as much as is settled of who carries it out and where.
struct Sortie {
    Id order;
    std::vector<Id> generals = {}; ///< The leader first.
    Id target = none;
    std::map<Id, Id> tactics = {}; ///< By general, in place of their own.
    bool hasCompany = false;       ///< The player has been asked who goes along.
};

bool isOpen(Machine &machine, const Order &order);
std::vector<Id> generalsFor(Machine &machine, const Order &order);
std::vector<Id> targetsFor(Machine &machine, const Order &order);

/// Asks for whatever the order still needs, and then carries it out.
void giveOrder(Machine &machine, const Sortie &sortie);
void offerOrders(Machine &machine, Offers &offers);
void offerEndOfTurn(Machine &machine, Offers &offers);

/// Decides the player's march, and queues its branch.
void march(Machine &machine, const Sortie &sortie);
void marchOfFaction(Machine &machine, Id faction, Id from, Id to, double troops);

/// Power over defense, with every draw at its middle.
double oddsOf(Machine &machine, const Sortie &sortie);

void followRules(Machine &machine, Id faction);
void endTurn(Machine &machine);
void grantActions(Machine &machine);

/// Takes the campaign's ending one stage further, if it is due.
bool endCampaign(Machine &machine);

// The names that expressions have.
Datum regionObject(Machine &machine, Id region);
Datum regionObjects(Machine &machine);
Datum factionObjects(Machine &machine);
Datum campaignObject(Machine &machine);
Datum generalObjects(Machine &machine);
Datum boundGeneral(Machine &machine);
Datum boundTarget(Machine &machine);
Datum orderObjects(Machine &machine);
Datum isNextTo(Machine &machine, std::span<const Datum> arguments);

} // namespace lw::story::sim
