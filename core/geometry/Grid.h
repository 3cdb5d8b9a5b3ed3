#pragma once

#include <array>
#include <cstdlib>
#include <span>
#include <vector>

namespace lw {

/// A square of a grid. x grows east and y south, from 0.
struct Square {
    int x = 0;
    int y = 0;

    Square operator+(Square other) const { return {x + other.x, y + other.y}; }
    Square operator-(Square other) const { return {x - other.x, y - other.y}; }
    Square operator*(int factor) const { return {x * factor, y * factor}; }

    bool operator==(const Square &) const = default;
};

/// North, east, south and west.
inline constexpr std::array<Square, 4> compass{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

/// The number of steps between two squares, without diagonals and with them.
inline int walkingDistance(Square a, Square b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }
inline int kingsDistance(Square a, Square b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// A rectangle of squares. Going through it goes row by row.
struct Block {
    class Iterator {
    public:
        using value_type = Square;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        Iterator(Square at, int width) : m_at(at), m_left(at.x), m_right(at.x + width) {}
        Square operator*() const { return m_at; }
        Iterator &operator++()
        {
            if (++m_at.x == m_right)
                m_at = {m_left, m_at.y + 1};
            return *this;
        }
        Iterator operator++(int)
        {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator &other) const { return m_at == other.m_at; }

    private:
        Square m_at;
        int m_left = 0;
        int m_right = 0;
    };

    Square corner;
    int width = 0;
    int height = 0;

    static Block between(Square a, Square b);

    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool holds(Square square) const
    {
        return square.x >= corner.x && square.y >= corner.y && square.x < corner.x + width &&
               square.y < corner.y + height;
    }
    Block grown(int margin) const
    {
        return {corner - Square{margin, margin}, width + 2 * margin, height + 2 * margin};
    }
    Block within(Block other) const;

    Iterator begin() const { return {corner, width}; }
    Iterator end() const { return {{corner.x, corner.y + (isEmpty() ? 0 : height)}, width}; }

    bool operator==(const Block &) const = default;
};

/// A value for each square of a rectangle, and one for everything outside it.
template<typename T>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, T outside)
        : m_width(width), m_height(height), m_outside(outside),
          m_values(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), outside)
    {
    }
    Grid(Block like, T outside) : Grid(like.width, like.height, outside) {}

    int width() const { return m_width; }
    int height() const { return m_height; }
    Block bounds() const { return {{}, m_width, m_height}; }

    T operator[](Square square) const
    {
        return bounds().holds(square) ? m_values[indexOf(square)] : m_outside;
    }

    /// Does nothing outside.
    void set(Square square, T value)
    {
        if (bounds().holds(square))
            m_values[indexOf(square)] = value;
    }

    bool operator==(const Grid &) const = default;

private:
    std::size_t indexOf(Square square) const
    {
        return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(m_width) +
               static_cast<std::size_t>(square.x);
    }

    int m_width = 0;
    int m_height = 0;
    T m_outside{};
    std::vector<T> m_values;
};

inline constexpr int unreached = -1;

/// How many moves each square is from the nearest of `starts`. `moves(from, visit)` calls `visit`
/// with each square that one move leads to.
template<typename Moves>
Grid<int> movesFrom(Block bounds, std::span<const Square> starts, Moves moves)
{
    Grid<int> counts(bounds, unreached);
    std::vector<Square> queue;
    int count = 0;
    const auto visit = [&](Square square) {
        if (bounds.holds(square) && counts[square] == unreached) {
            counts.set(square, count);
            queue.push_back(square);
        }
    };
    for (const Square start : starts)
        visit(start);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Square from = queue[next];
        count = counts[from] + 1;
        moves(from, visit);
    }
    return counts;
}

/// The same for steps north, east, south and west onto squares that are open.
template<typename IsOpen>
Grid<int> stepsFrom(Block bounds, Square start, IsOpen isOpen)
{
    return movesFrom(bounds, {&start, 1}, [&isOpen](Square from, const auto &visit) {
        for (const Square step : compass) {
            if (isOpen(from + step))
                visit(from + step);
        }
    });
}

/// The squares from `a` to `b`, each sharing a side with the next.
std::vector<Square> lineBetween(Square a, Square b);

} // namespace lw
