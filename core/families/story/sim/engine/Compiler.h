#pragma once

#include "story/sim/engine/Machine.h"

namespace lw::story::sim {

/// Builds a Model from the records of an index. Each system compiles its own part through it.
class Compiler {
public:
    /// An empty `language` is the game's own.
    static Result<SharedModel> compile(const Index &index, std::string_view language);

    Model &model;
    Lookup lookup;

    /// The event being compiled, if it is one.
    StoryEvent *event = nullptr;

    /// Gives each record of a kind its place in a table, so that it can be referred to.
    template<typename T>
    void declare(Table<T> &table, std::string_view kind)
    {
        for (const Record *record : m_index.ofKind(kind)) {
            enter(*record);
            name(table[table.add(record->id)], record->value);
        }
    }

    /// Calls `compileOne` with each entry of a declared table, and its definition.
    template<typename T, typename Compile>
    void define(Table<T> &table, Compile compileOne)
    {
        for (T &entry : table) {
            m_file = entry.source.file;
            compileOne(*this, entry, entry.definition);
        }
        m_file = model.source.file;
    }

    void name(Named &entry, NodeRef definition, std::string_view field = "name") const;

    // These take values of the file being compiled, which outside define() is game.yaml.
    Source sourceOf(NodeRef value) const
    {
        return value ? Source{m_file, value.start()} : Source();
    }
    Formula formula(NodeRef expression, LocalNames locals = {}, std::string_view fallback = {});
    Text text(NodeRef words, std::string_view fallback = {}, LocalNames locals = {});

    /// None for an empty list. `last` is run after the commands.
    Id script(NodeRef commands, Task last = {});

    /// A number with a default, which in a game of version 0 also stands in for a written 0.
    double setting(NodeRef number, double fallback) const;

    /// The default, unless a number above 0 is written.
    static int positive(NodeRef number, int fallback, int most = 100'000);

    static Stats stats(NodeRef byName, double fallback = 0);

    template<typename T>
    static Factors factors(NodeRef byId, const Table<T> &table)
    {
        Factors all;
        for (const NodeRef factor : byId)
            all.emplace_back(table.find(factor.key()), factor.number(1));
        return all;
    }

    Id variable(std::string_view name, Datum initial = 0);

    /// The mark for something that has `once: true`.
    Id once(NodeRef owner, std::string_view name);

private:
    Compiler(const Index &index, Model &content) : model(content), lookup(index), m_index(index) {}

    void enter(const Record &record) { m_file = m_files.at(record.outline); }
    expr::Binder binder(LocalNames locals);
    Result<> addFiles(std::string_view language);
    void declareAll();
    void addMusic();

    const Index &m_index;
    std::unordered_map<const Outline *, std::size_t> m_files;
    std::size_t m_file = none;
};

/// Those that the player may choose.
Names languagesOf(NodeRef game);

/// Reports, when it is reached, that `id` is no `noun`.
Task unknown(std::string_view noun, NodeRef id);

} // namespace lw::story::sim
