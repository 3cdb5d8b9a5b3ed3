// A doll is painted about the line x = 0, from y = 0 at its top. From the side it looks east, and
// is mirrored to look west.

#include "play/art/Dolls.h"

#include "play/art/Placeholders.h"

#include <QDir>
#include <QRegularExpression>

namespace lw::story {
namespace {

const QColor ink(0x2c2230);

enum class Mood : std::uint8_t { Glad, Startled, Stern, Sad };

/// Whether the name of a face speaks of a mood.
bool shows(const QString &face, Mood mood)
{
    switch (mood) {
    case Mood::Glad:
        return mentions(face, {"smile", "grin", "glad", "happy", "laugh", "smug"});
    case Mood::Startled:
        return mentions(face, {"surpris", "scare", "shock"});
    case Mood::Stern:
        return mentions(face, {"angry", "frown", "determin", "cold", "cutin"});
    default:
        return mentions(face, {"sad", "worr", "pain", "embarrass", "hurt"});
    }
}

class DollPainter {
public:
    DollPainter(Sheet &sheet, const Looks &looks, int facing, double stride)
        : m_sheet(sheet), m_looks(looks), m_isBack(facing == 0), m_isSide(facing % 2 == 1),
          m_stride(stride), m_half(m_isSide ? 12 : 17), m_turn(m_isSide ? 10 : 0)
    {
    }

    void run()
    {
        m_sheet.setPen(QPen(ink, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (!m_isBack)
            paintWhatHangsBehind();
        paintLegs();
        if (m_isSide)
            paintArm(-1);
        paintClothes();
        if (!m_isSide)
            paintArm(-1);
        paintArm(1);
        if (m_isBack)
            paintWhatHangsBehind();
        paintHead();
        paintWhatIsCarried();
    }

private:
    bool has(const char *part) const { return m_looks.parts.contains(part); }
    QColor colourOf(const char *part) const { return m_looks.parts.value(part); }

    /// A garment that hangs from `top` to `bottom`, and widens by `flare`.
    void drape(const char *part, double top, double bottom, double flare, double half = 0)
    {
        half = half == 0 ? m_half : half;
        if (has(part))
            m_sheet.shape(
                {{-half, top}, {half, top}, {half + flare, bottom}, {-half - flare, bottom}},
                downward(top, bottom, colourOf(part).lighter(108), colourOf(part).darker(118)));
    }

    void paintWhatHangsBehind()
    {
        m_sheet.translate(-m_turn * 0.7, 0);
        drape("cape", 64, 138, 12);
        if (m_looks.hairStyle == "long")
            m_sheet.box({-27 + m_turn, 22, 54 - 2 * m_turn, 70}, m_looks.hair.darker(112), 16);
        if (has("ponytail"))
            m_sheet.blob({{m_isBack ? 0.0 : -16.0, 14},
                          {m_isBack ? 14.0 : -22.0, 60},
                          {m_isBack ? 0.0 : -28.0, 96},
                          {m_isBack ? -14.0 : -42.0, 40}},
                         colourOf("ponytail"));
        m_sheet.translate(m_turn * 0.7, 0);
    }

    void paintLegs()
    {
        for (const double leg : {-1.0, 1.0}) {
            const QPointF hip(m_isSide ? 0 : leg * 8, 112);
            const QPointF foot =
                hip + (m_isSide ? QPointF(leg * m_stride * 15, 47)
                                : QPointF(0, 47 - std::max(leg * m_stride, 0.0) * 9));
            limb(hip, foot, 12, mixed(m_looks.cloth, ink, 0.62));
            m_sheet.box({foot.x() - 7, foot.y() - 3, m_isSide ? 18.0 : 14.0, 11}, QColor(0x5a3c2c),
                        5);
        }
    }

    void limb(QPointF from, QPointF to, double width, const QColor &colour)
    {
        m_sheet.stroke({from, to}, ink, width + 2.6);
        m_sheet.stroke({from, to}, colour, width);
    }

    void paintArm(double arm)
    {
        const QPointF shoulder(m_isSide ? 0 : arm * 18, 71);
        const QPointF hand = shoulder + (m_isSide ? QPointF(-arm * m_stride * 14, 36)
                                                  : QPointF(arm * 7, 36 + arm * m_stride * 4));
        limb(shoulder, hand, 9,
             m_looks.parts.value("robe", m_looks.parts.value("coat", m_looks.cloth)).darker(108));
        m_sheet.oval(hand + QPointF(0, 4), 5, 5, m_looks.skin);
    }

    void paintClothes()
    {
        m_sheet.box({-m_half, 62, 2 * m_half, 58},
                    downward(62, 120, m_looks.cloth.lighter(112), m_looks.cloth.darker(112)), 9);
        m_sheet.box({-m_half, 103, 2 * m_half, 6}, QColor(0x5a3c2c));
        drape("skirt", 104, 138, 9);
        drape("dress", 66, 142, 11, m_half - 1);
        drape("robe", 65, 158, 8);
        drape("coat", 65, 134, 5);
        if (has("coat") && !m_isBack && !m_isSide)
            m_sheet.shape({{-5, 65}, {5, 65}, {6, 134}, {-6, 134}}, m_looks.cloth);
        m_sheet.translate(m_turn, 0);
        if (!m_isBack)
            drape("apron", 76, 134, m_isSide ? 2 : 5, m_isSide ? 3 : 10);
        m_sheet.translate(-m_turn, 0);
        if (has("bag")) {
            m_sheet.stroke({{m_half - 4, 65}, {-m_half + 2, 104}}, colourOf("bag").darker(130), 3);
            m_sheet.box({-m_half - 6, 100, 19, 17}, colourOf("bag"), 4);
        }
        if (has("shawl"))
            m_sheet.shape(
                {{-m_half - 5, 76}, {-m_half + 3, 62}, {m_half - 3, 62}, {m_half + 5, 76}, {0, 94}},
                colourOf("shawl"));
        if (has("muffler")) {
            m_sheet.box({2, 62, 9, 28}, colourOf("muffler").darker(112), 3);
            m_sheet.box({-m_half, 58, 2 * m_half, 12}, colourOf("muffler"), 6);
        }
    }

    void paintHead()
    {
        const bool isBald = m_looks.hairStyle == "bald";
        if (has("hood"))
            m_sheet.oval({-m_turn * 0.3, 37}, 30, 30, colourOf("hood"));
        else if (m_looks.hairStyle == "bun")
            m_sheet.oval({-m_turn * 1.5, 12}, 11, 10, m_looks.hair.darker(110));
        if (!isBald && !has("hood"))
            m_sheet.oval({-m_turn * 0.2, 36}, 27, 25, m_looks.hair);
        if (!m_isBack || (isBald && !has("hood")))
            m_sheet.oval({m_turn * 0.35, 41}, isBald ? 24 : 22, isBald ? 24 : 22, m_looks.skin);
        m_sheet.translate(m_turn * 0.35, 0);
        if (!isBald && !m_isBack)
            m_sheet.blob({{-26, 48},
                          {-27, 20},
                          {-10, 11},
                          {12, 11},
                          {27, 20},
                          {25, 46},
                          {18, 27},
                          {9, 37},
                          {4, 23},
                          {-7, 37},
                          {-17, 25}},
                         downward(10, 40, m_looks.hair.lighter(125), m_looks.hair));
        m_sheet.translate(m_turn * 0.65, 0);
        if (!m_isBack)
            paintFace();
        m_sheet.translate(-m_turn, 0);
        if (has("goggles")) {
            m_sheet.box({-25, 20, 50, 6}, QColor(0x5a3c2c), 2);
            for (const double x : {-8.0, 8.0})
                m_sheet.oval({x + m_turn, 22}, m_isBack ? 0 : 7, m_isBack ? 0 : 6,
                             colourOf("goggles"));
        }
        if (has("hat")) {
            m_sheet.box({-19, 2, 38, 24}, colourOf("hat"), 9);
            m_sheet.oval({0, 22}, 35, 6, colourOf("hat").darker(115));
        }
    }

    void paintFace()
    {
        const bool isGlad = shows(m_looks.mood, Mood::Glad);
        const bool isStartled = shows(m_looks.mood, Mood::Startled);
        const double frown = shows(m_looks.mood, Mood::Stern) ? 1
                             : shows(m_looks.mood, Mood::Sad) ? -1
                                                              : 0;
        const QPen outline = m_sheet.pen();
        for (const double eye : {-1.0, 1.0}) {
            const double x = eye * (m_isSide ? 6 : 9);
            m_sheet.setPen(Qt::NoPen);
            m_sheet.oval({x + eye * 4, 51}, 4, 2.2, QColor(240, 110, 110, 70));
            if (isGlad) {
                m_sheet.stroke({{x - 3.5, 45}, {x, 40}, {x + 3.5, 45}}, ink, 1.6);
            } else {
                m_sheet.oval({x, 44}, 2.6, isStartled ? 4.4 : 3.6, ink);
                m_sheet.oval({x - 0.8, 42.6}, 0.9, 1.1, QColor(Qt::white));
            }
            m_sheet.stroke({{x - eye * 3, 37 + frown * 1.4}, {x + eye * 3.5, 37 - frown * 1.4}},
                           m_looks.hair.darker(160), 1.1);
            if (has("lashes"))
                m_sheet.stroke({{x + eye * 2, 42}, {x + eye * 5, 40}}, colourOf("lashes"), 1.4);
            m_sheet.setPen(QPen(colourOf("glasses"), 1.3));
            if (has("glasses"))
                m_sheet.oval({x, 44}, 7, 6.2, QColor(255, 255, 255, 45));
        }
        m_sheet.setPen(outline);
        if (isStartled)
            m_sheet.oval({0, 55}, 2.2, 2.8, QColor(0x9a4048));
        else
            m_sheet.stroke({{-3.5, 54},
                            {0, isGlad       ? 59
                                : frown == 0 ? 55.5
                                             : 52},
                            {3.5, 54}},
                           ink, 1.2);
    }

    void paintWhatIsCarried()
    {
        if (has("staff")) {
            const double x = m_isSide ? 20 : m_isBack ? 29 : -29;
            limb({x, 44}, {x, 165}, 3, colourOf("staff"));
            m_sheet.oval({x, 41}, 6, 6, colourOf("staff").lighter(150));
        }
        if (has("shield")) {
            const QPointF centre(m_isSide ? 2 : m_isBack ? -25 : 25, 100);
            m_sheet.oval(centre, 15, 19, colourOf("shield"));
            m_sheet.oval(centre, 4.5, 5, colourOf("shield").lighter(160));
        }
    }

    Sheet &m_sheet;
    const Looks &m_looks;
    bool m_isBack, m_isSide;
    double m_stride;
    double m_half; ///< Of the body's width.
    double m_turn; ///< How far the face is to one side.
};

QImage dollAs(const Looks &looks, QSize size, QPointF top, double scale, int facing,
              const QString &label)
{
    Sheet sheet(size.width(), size.height());
    sheet.translate(top - QPointF(scale * dollSize.width() / 2, 0));
    sheet.scale(scale, scale);
    paintDoll(sheet, looks, facing, 0);
    sheet.label(label, {size.width() / 2.0, size.height() * 0.56}, 19);
    return sheet.finished();
}

} // namespace

Looks::Looks(const QString &picture) : mood(QFileInfo(picture).completeBaseName())
{
    // A folder of faces is one person, and a folder of people is not.
    const bool isFace =
        mentions(mood, {"normal"}) ||
        std::ranges::any_of(std::array{Mood::Glad, Mood::Startled, Mood::Stern, Mood::Sad},
                            [this](Mood each) { return shows(mood, each); });
    Whim whim(isFace ? QFileInfo(picture).dir().dirName() : mood);
    skin = whim.among<QColor>({0xfbdcc2, 0xf2c7a2, 0xdba577, 0xb67d52, 0x8d5c3d});
    hair =
        whim.among<QColor>({0x3a2c2c, 0x6e4328, 0xb5622f, 0xe0b95e, 0xcfd2da, 0x34466e, 0x7d3c52});
    cloth = whim.colour(0.42, 0.5);
    hairStyle = whim.among({"short", "short", "long", "bun"});
    parts[whim.among({"coat", "cape", "dress", "apron", "robe"})] = whim.colour(0.4, 0.42);
    parts[whim.among({"muffler", "shawl", "glasses", "bag", "ponytail", "hat"})] =
        whim.colour(0.5, 0.45);
    if (parts.contains("ponytail"))
        parts["ponytail"] = hair;
}

void Looks::dress(const QVariantMap &doll)
{
    if (!doll.contains("hair") && !doll.contains("parts"))
        return;
    hairStyle = doll.value("hair", "short").toString();
    parts.clear();
    for (const QVariant &each : doll["parts"].toList()) {
        const QVariantMap part = each.toMap();
        const QString kind = part["kind"].toString();
        const QColor colour =
            QColor::fromString('#' + part["color"].toString().remove('#').left(6));
        parts[kind] = colour.isValid() ? colour : kind == "ponytail" ? hair : cloth.darker(140);
    }
}

void paintDoll(Sheet &sheet, const Looks &looks, int facing, double stride)
{
    sheet.save();
    sheet.translate(dollSize.width() / 2, std::abs(stride) * 1.5);
    sheet.scale(facing == 3 ? -1 : 1, 1);
    DollPainter(sheet, looks, facing, stride).run();
    sheet.restore();
}

QImage personFor(const QString &name, const QString &label)
{
    if (mentions(name, {"prop", "object", "thing"}))
        return propFor(name, label);
    return dollAs(Looks(name), {480, 720}, {240, 70}, 4.5, 2, label);
}

QImage faceFor(const QString &name, const QString &)
{
    return dollAs(Looks(name), {256, 256}, {128, -8}, 3.5, 2, {});
}

QImage soldierFor(const QString &name, const QString &)
{
    Looks looks(name);
    const QColor livery = Whim(QString(name).remove(QRegularExpression("\\d"))).colour(0.5, 0.45);
    looks.parts = {
        {"coat", livery}, {"staff", 0x8a6a48}, {"shield", livery.lighter(130)}, {"hood", 0x9aa2ae}};
    return dollAs(looks, {100, 170}, {50, 0}, 1, 1, {});
}

} // namespace lw::story
