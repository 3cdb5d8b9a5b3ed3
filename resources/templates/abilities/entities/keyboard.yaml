# Keyboard and mouse.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_mapping.json
ActionSet: Wading
Platform: PC
Bindings:
  - Action: Swing
    Inputs:
      - Device: Mouse
        Input: Mouse.LeftButton
  - Action: Brace
    Inputs:
      - Device: Mouse
        Input: Mouse.RightButton
  - Action: Flare
    Inputs:
      - Device: Keyboard
        Input: Key.Q
  - Action: Kindle
    Inputs:
      - Device: Keyboard
        Input: Key.E
  - Action: Move
    CompositeInputs:
      Up:
        Device: Keyboard
        Input: Key.W
      Down:
        Device: Keyboard
        Input: Key.S
      Left:
        Device: Keyboard
        Input: Key.A
      Right:
        Device: Keyboard
        Input: Key.D
Metadata:
  DisplayName: Keyboard and mouse
