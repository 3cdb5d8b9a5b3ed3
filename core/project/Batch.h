#pragma once

#include "document/Value.h"

#include <functional>
#include <map>

namespace lw {

struct PartAnalysis;

/// An operand or an option of a batch report.
struct BatchOption {
    enum class Kind : std::uint8_t { Switch, Whole, Number, Text };

    std::string_view name; ///< `TROOP` for an operand, which is required; else `--turns` or `-n`.
    std::string_view help;
    Kind kind = Kind::Text;
    std::string_view fallback = {};
    double least = 0; ///< With `most`, the range of a number.
    double most = 1e9;
    Names choices = {};
};

/// What a batch report is asked for. Its values have been checked against the options.
class BatchRequest {
public:
    /// By the option's name, with the fallbacks filled in. A switch that is on is not empty.
    std::map<std::string, std::string, std::less<>> values;

    std::size_t threads = 0; ///< 0 is one for each core.

    /// Told how much of a forEach() is done. It is called by one thread at a time, but by any.
    std::function<void(std::size_t done, std::size_t count)> onProgress;

    std::string_view text(std::string_view name) const;
    bool has(std::string_view name) const { return !text(name).empty(); }
    double number(std::string_view name) const { return toNumber<double>(text(name)).value_or(0); }
    std::uint64_t whole(std::string_view name) const;
    Names list(std::string_view name) const; ///< Written with commas between.

    /// Calls `work` with each index below `count`, in parallel. So that the result does not depend
    /// on the threads, each call should write to a place of its own, to be summed up afterwards.
    void forEach(std::size_t count, const std::function<void(std::size_t)> &work) const;
};

struct BatchReport {
    std::string text;
    Value json;
    Names problems = {}; ///< What failed at run time. With any, the command exits with 1.
};

/// A report over many runs of a family's simulation: `lorewright sim NAME PROJECT ...`.
struct Batch {
    std::string_view name;
    std::string_view summary;
    std::vector<BatchOption> options;
    Result<BatchReport> (*run)(const PartAnalysis &part, const BatchRequest &request);
};

/// Rows of cells as lines of text, in columns that line up.
std::string asTable(const std::vector<Names> &rows);

} // namespace lw
