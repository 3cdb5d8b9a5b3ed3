#include "abilities/model/Inputs.h"

#include "schema/Wording.h"

namespace lw::abilities {
namespace {

Vector scaled(const Vector &v, const Vector &by)
{
    return {v[0] * by[0], v[1] * by[1], v[2] * by[2]};
}
Vector scaled(const Vector &v, double by) { return scaled(v, {by, by, by}); }

template<typename Function>
Vector eachAxis(Vector v, Function function)
{
    std::ranges::transform(v, v.begin(), function);
    return v;
}

/// Shapes how far each axis is from 0, and keeps its sign.
template<typename Function>
Vector eachSize(const Vector &v, Function function)
{
    return eachAxis(
        v, [&](double c) { return c == 0 ? 0 : (c < 0 ? -1 : 1) * function(std::abs(c)); });
}

Vector deadZone(Vector v, NodeRef with)
{
    const double inner = finite(with["InnerThreshold"]);
    const double outer = finite(with["OuterThreshold"], 1);
    const auto rescale = [=](double a) {
        return a <= inner ? 0 : a >= outer ? 1 : (a - inner) / (outer - inner);
    };
    if (with["DeadZoneShape"].text() != "Radial")
        return eachSize(v, rescale);
    return lengthOf(v) == 0 ? v : scaled(v, rescale(lengthOf(v)) / lengthOf(v));
}

double alongPoints(NodeRef points, double in)
{
    NodeRef before = points.at(0);
    for (const NodeRef point : points) {
        const double from = finite(before["In"]);
        if (const double to = finite(point["In"]); in <= to)
            return to <= from ? finite(point["Out"])
                              : std::lerp(finite(before["Out"]), finite(point["Out"]),
                                          (in - from) / (to - from));
        before = point;
    }
    return before ? finite(before["Out"]) : in;
}

Vector responseCurve(Vector v, NodeRef with)
{
    const std::string_view curve = with["CurveType"].text();
    const auto along = std::bind_front(alongPoints, with["CurvePoints"]);
    if (curve == "Exponential")
        return eachSize(v, [=](double a) { return std::pow(a, finite(with["Exponent"], 1)); });
    if (curve == "SCurve")
        return eachSize(v, [](double a) { return a >= 1 ? 1 : a * a * (3 - 2 * a); });
    if (curve != "Custom")
        return v;
    return std::ranges::any_of(with["CurvePoints"],
                               [](NodeRef point) { return finite(point["In"]) < 0; })
               ? eachAxis(v, along)
               : eachSize(v, along);
}

Vector swizzle(Vector v, NodeRef with)
{
    Vector result = v;
    for (std::size_t i = 0; const char axis : with["SwizzleOrder"].text().substr(0, 3))
        result.at(i++) =
            axis >= 'X' && axis <= 'Z' ? v.at(static_cast<std::size_t>(axis - 'X')) : 0;
    return result;
}

struct Shaper {
    std::string_view type;
    std::string_view parameters;
    Vector (*shape)(Vector, NodeRef with);
};

constexpr auto shapers = std::to_array<Shaper>({
    {"DeadZone", "InnerThreshold OuterThreshold DeadZoneShape", deadZone},
    {"Sensitivity", "Multiplier MultiplierX MultiplierY",
     [](Vector v, NodeRef with) {
         return scaled(scaled(v, finite(with["Multiplier"], 1)),
                       {finite(with["MultiplierX"], 1), finite(with["MultiplierY"], 1), 1});
     }},
    {"ResponseCurve", "CurveType Exponent CurvePoints", responseCurve},
    {"AxisInvert", "InvertX InvertY",
     [](Vector v, NodeRef with) {
         return scaled(
             v, {with["InvertX"].isTrue() ? -1. : 1., with["InvertY"].isTrue() ? -1. : 1., 1});
     }},
    {"AxisScale", "ScaleX ScaleY ScaleZ",
     [](Vector v, NodeRef with) {
         return scaled(
             v, {finite(with["ScaleX"], 1), finite(with["ScaleY"], 1), finite(with["ScaleZ"], 1)});
     }},
    {"AxisSwizzle", "SwizzleOrder", swizzle},
    {"RadialScaling", "MaxRadius",
     [](Vector v, NodeRef with) {
         return scaled(v, 1 / std::max(finite(with["MaxRadius"], 1), lengthOf(v)));
     }},
    {"Normalize", "", [](Vector v, NodeRef) { return scaled(v, 1 / lengthOf(v)); }},
    {"TriggerThreshold", "PressThreshold",
     [](Vector v, NodeRef with) {
         return Vector{lengthOf(v) > finite(with["PressThreshold"], 0.5) ? 1. : 0., 0, 0};
     }},
    {"Clamp", "Min Max",
     [](Vector v, NodeRef with) {
         return eachAxis(v, [with](double c) {
             return std::max(finite(with["Min"], -INFINITY),
                             std::min(finite(with["Max"], INFINITY), c));
         });
     }},
    {"Custom", "CalculatorClass", [](Vector v, NodeRef) { return v; }},
});

} // namespace

Vector shaped(Vector value, NodeRef modifier)
{
    const auto *const shaper = std::ranges::find(shapers, modifier["Type"].text(), &Shaper::type);
    return shaper == shapers.end() ? value
                                   : eachAxis(shaper->shape(value, modifier["Params"]),
                                              [](double c) { return std::isfinite(c) ? c : 0; });
}

std::vector<std::string_view> parametersOf(std::string_view type)
{
    const auto *const shaper = std::ranges::find(shapers, type, &Shaper::type);
    return split(shaper == shapers.end() ? "" : shaper->parameters, ' ');
}

std::string usualNameOf(std::string_view input)
{
    static const std::map<std::string_view, std::string_view> aliases{
        {"Return", "Enter"},     {"Esc", "Escape"},           {"Spacebar", "Space"},
        {"SpaceBar", "Space"},   {"Shift", "LeftShift"},      {"Ctrl", "LeftCtrl"},
        {"Control", "LeftCtrl"}, {"LeftControl", "LeftCtrl"}, {"RightControl", "RightCtrl"},
        {"Alt", "LeftAlt"},      {"UpArrow", "Up"},           {"ArrowUp", "Up"},
        {"DownArrow", "Down"},   {"ArrowDown", "Down"},       {"LeftArrow", "Left"},
        {"ArrowLeft", "Left"},   {"RightArrow", "Right"},     {"ArrowRight", "Right"}};
    if (!input.starts_with("Key."))
        return std::string(input);
    std::string_view key = input.substr(4);
    if (key.size() == 6 && (key.starts_with("Digit") || key.starts_with("Alpha")))
        key.remove_prefix(5);
    const auto alias = aliases.find(key);
    return "Key." + capitalised(alias == aliases.end() ? key : alias->second);
}

bool isAxis(std::string_view input)
{
    return deviceOf(input) != "Keyboard" &&
           (input.contains(".Axis") || input.ends_with(".X") || input.ends_with(".Y") ||
            input.ends_with(".Z") || input.ends_with("Stick") || input.ends_with("Trigger") ||
            input.ends_with(".Scroll") || deviceOf(input) == "Gyro");
}

std::string_view deviceOf(std::string_view input)
{
    const std::string_view prefix = input.substr(0, input.find('.'));
    for (const std::string_view device : {"Mouse", "Gamepad", "Touch", "Gyro"}) {
        if (prefix == device)
            return device;
    }
    return prefix == "Key" ? "Keyboard" : "";
}

std::string captionOf(std::string_view input)
{
    std::string caption;
    const std::string_view device = deviceOf(input);
    for (const std::string_view word :
         split(input.substr(device.empty() ? 0 : input.find('.') + 1), '.'))
        caption += (caption.empty() ? "" : " ") +
                   (word.size() <= 3 || word == "DPad" ? std::string(word) : humanised(word));
    return device == "Mouse" ? replaced(replaced(caption, "Axis", "Mouse"), " button", " click")
                             : caption;
}

Names commonInputs()
{
    Names inputs;
    const auto add = [&inputs](std::string_view prefix, std::string_view names) {
        for (const std::string_view name : split(names, ' '))
            inputs.push_back(fmt::format("{}.{}", prefix, name));
    };
    add("Gamepad",
        "FaceBottom FaceRight FaceLeft FaceTop LeftShoulder RightShoulder LeftTrigger "
        "RightTrigger LeftStick.X LeftStick.Y RightStick.X RightStick.Y DPad.Up DPad.Down "
        "DPad.Left DPad.Right Start Select");
    add("Mouse", "LeftButton RightButton MiddleButton Axis.X Axis.Y Scroll");
    add("Touch", "Tap Swipe Region.Left Region.Right");
    add("Gyro", "Pitch Yaw Roll");
    add("Key", "Space Enter Escape Tab LeftShift LeftCtrl LeftAlt Up Down Left Right");
    return inputs;
}

} // namespace lw::abilities
