# A gamepad. In the arena, choose Console to try it on the on-screen pad.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_mapping.json
ActionSet: Wading
Platform: Console
Bindings:
  - Action: Swing
    Inputs:
      - Device: Gamepad
        Input: Gamepad.FaceLeft
  - Action: Brace
    Inputs:
      - Device: Gamepad
        Input: Gamepad.LeftShoulder
  - Action: Flare
    Inputs:
      - Device: Gamepad
        Input: Gamepad.FaceTop
  - Action: Kindle
    Inputs:
      - Device: Gamepad
        Input: Gamepad.LeftShoulder
      - Device: Gamepad
        Input: Gamepad.FaceBottom
    Priority: 1
  - Action: Move
    Inputs:
      - Device: Gamepad
        Input: Gamepad.LeftStick.X
      - Device: Gamepad
        Input: Gamepad.LeftStick.Y
    Modifiers:
      - WornStick
      - GentleStart
Metadata:
  DisplayName: Gamepad
