#pragma once

#include "base/Text.h"

#include <map>

namespace lw {
struct Batch;
}

namespace lw::app {

/// What the program exits with.
enum class Status : std::uint8_t { Fine = 0, Refused = 1, BadUsage = 2 };

struct CheckOptions {
    Names paths;
    std::string schema;
    Names schemaFolders; ///< Each `URI=DIR`.
    std::string only;
    std::string format = "text";
};

/// The operands of `get`, `set`, `insert` and `remove`.
struct ValueOptions {
    std::string file;
    std::string pointer;
    std::string json;
    std::size_t document = 0;
};

struct NewOptions {
    std::string folder;
    std::string name = "lamplight";
    bool lists = false;
};

struct EvalOptions {
    std::string expression;
    std::string project;
    std::string format = "text";
};

struct PlayCommandOptions {
    std::string project;
    std::string family;
    std::string from;
    std::string at;
    std::string state;
    std::string script;
    std::string save;
    std::string language;
    std::optional<std::uint64_t> seed;
    std::optional<std::size_t> automaticActions;
    bool isDevelopment = false;
    std::string format = "text";
};

struct TraceOptions {
    std::string file;
    Names kinds;
    std::string from;
    std::string to;
    bool showsInput = false;
    bool checks = false;
    double allowedDelay = 0.5;
    std::string format = "text";
};

struct SimOptions {
    std::string project;
    std::string family;
    const Batch *batch = nullptr;
    std::map<std::string, std::string, std::less<>> values;
    std::size_t threads = 0;
    std::string format = "text";
};

struct ShotOptions {
    std::string project;
    std::string record;
    std::string view = "window";
    std::string out;
    std::string size = "1280x720";
    std::string theme = "light";
};

Status check(const CheckOptions &options);
Status get(const ValueOptions &options);
Status set(const ValueOptions &options);
Status insert(const ValueOptions &options);
Status remove(const ValueOptions &options);
Status create(const NewOptions &options);
Status eval(const EvalOptions &options);
Status play(const PlayCommandOptions &options);
Status trace(const TraceOptions &options);
Status sim(const SimOptions &options);
Status shot(const ShotOptions &options);

/// Opens the editor on a project or a file, or on the welcome page if `path` is empty.
Status edit(const std::string &path);

} // namespace lw::app
