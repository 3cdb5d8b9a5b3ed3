#pragma once

#include "forage/model/Economy.h"

namespace lw {
class Project;
}

namespace lw::forage {

/// An item whose value is not the one in `values.lock.json`.
struct Drift {
    std::size_t item;
    std::optional<Number> locked; ///< Nothing if the lock lacks it.
    bool isTooFar;
};

std::vector<Drift> driftsOf(const Survey &survey);

/// Writes each value that differs into the lock, as one step. Entries for other items stay.
Result<> updateLock(Project &project);

} // namespace lw::forage
