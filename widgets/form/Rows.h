#pragma once

// A form is a flat list of rows, so that only those in view need widgets. A row has a label and
// cells, each of which edits one value. A map's `x-inline` fields are cells of the map's own row,
// which makes a line of dialogue read as one line.

#include "widgets/form/FormDocument.h"

namespace lw {

enum class Editor : std::uint8_t {
    None,
    Text,
    Prose,
    Expression,
    Number,
    Switch,
    Options,
    Colour,
    Picker,
    Hours,
    Slider,
    Own, ///< One of the family's.
    Key,
    Shape
};

struct Cell {
    Path path;
    Editor editor;
    QString name;

    bool operator==(const Cell &) const = default;
};

struct Row {
    enum class Role : std::uint8_t { Field, Command, Group, Adder };

    Role role = Role::Field;
    Path path;
    int depth = 0;
    QString label = {};
    Path subject = {};    ///< What the label names: `path`, or a command's verb.
    QString summary = {}; ///< Stands where there are no cells.
    std::vector<Cell> cells = {};
    std::optional<Fold> fold = {}; ///< Set when there are rows under it.
    bool isFolded = false;
    bool isElement = false;
    bool isCard = false;
    QString adding = {}; ///< The text of a button that adds to the collection at `path`.
    std::vector<Path> openMaps = {}; ///< Those of the row's maps that can take more fields.

    /// The same for a row of any two revisions, if one widget can show both.
    std::string identity() const;

    bool operator==(const Row &) const = default;
};

std::vector<Row> rowsOf(const FormDocument &document, const Path &root);

/// Finds rows by path. The rows must outlive it.
class RowFinder {
public:
    RowFinder(const std::vector<Row> &rows, const FormDocument &document);

    /// The row that shows the value at `path`, or else the nearest one around it.
    std::optional<std::size_t> rowShowing(Path path) const;

private:
    const FormDocument &m_document;
    std::map<Fold, std::size_t> m_rows;
};

} // namespace lw
