#include "abilities/model/Keys.h"

#include <QtCore/qnamespace.h>

namespace lw::abilities {

std::string inputOfKey(int key, unsigned scanCode)
{
    // By position, as X11 and Wayland number it, since Shift changes what these keys say.
    static const std::map<unsigned, std::string_view> places{
        {10, "1"},           {11, "2"},
        {12, "3"},           {13, "4"},
        {14, "5"},           {15, "6"},
        {16, "7"},           {17, "8"},
        {18, "9"},           {19, "0"},
        {20, "Minus"},       {21, "Equals"},
        {34, "LeftBracket"}, {35, "RightBracket"},
        {47, "Semicolon"},   {48, "Quote"},
        {49, "Backquote"},   {51, "Backslash"},
        {59, "Comma"},       {60, "Period"},
        {61, "Slash"},       {62, "RightShift"},
        {105, "RightCtrl"},  {108, "RightAlt"}};
    static const std::map<int, std::string_view> names{{Qt::Key_Space, "Space"},
                                                       {Qt::Key_Return, "Enter"},
                                                       {Qt::Key_Enter, "Enter"},
                                                       {Qt::Key_Escape, "Escape"},
                                                       {Qt::Key_Tab, "Tab"},
                                                       {Qt::Key_Backtab, "Tab"},
                                                       {Qt::Key_Backspace, "Backspace"},
                                                       {Qt::Key_Shift, "LeftShift"},
                                                       {Qt::Key_Control, "LeftCtrl"},
                                                       {Qt::Key_Alt, "LeftAlt"},
                                                       {Qt::Key_CapsLock, "CapsLock"},
                                                       {Qt::Key_Up, "Up"},
                                                       {Qt::Key_Down, "Down"},
                                                       {Qt::Key_Left, "Left"},
                                                       {Qt::Key_Right, "Right"},
                                                       {Qt::Key_Insert, "Insert"},
                                                       {Qt::Key_Delete, "Delete"},
                                                       {Qt::Key_Home, "Home"},
                                                       {Qt::Key_End, "End"},
                                                       {Qt::Key_PageUp, "PageUp"},
                                                       {Qt::Key_PageDown, "PageDown"}};
    if ((key >= Qt::Key_A && key <= Qt::Key_Z) || (key >= Qt::Key_0 && key <= Qt::Key_9))
        return fmt::format("Key.{}", static_cast<char>(key));
    if (key >= Qt::Key_F1 && key <= Qt::Key_F24)
        return fmt::format("Key.F{}", key - Qt::Key_F1 + 1);
    if (const auto place = places.find(scanCode); place != places.end())
        return fmt::format("Key.{}", place->second);
    const auto name = names.find(key);
    return name == names.end() ? "" : fmt::format("Key.{}", name->second);
}

std::string inputOfButton(unsigned button)
{
    return button == Qt::LeftButton      ? "Mouse.LeftButton"
           : button == Qt::RightButton   ? "Mouse.RightButton"
           : button == Qt::MiddleButton  ? "Mouse.MiddleButton"
           : button == Qt::BackButton    ? "Mouse.BackButton"
           : button == Qt::ForwardButton ? "Mouse.ForwardButton"
                                         : "";
}

} // namespace lw::abilities
