# What the player can mean.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action.json
Name: Swing
ValueType: Digital
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action.json
Name: Brace
ValueType: Digital
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action.json
Name: Flare
ValueType: Digital
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action.json
Name: Kindle
ValueType: Digital
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action.json
Name: Move
ValueType: Axis2D
TriggerBehavior: WhileHeld
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_action_set.json
Name: Wading
Actions:
  - Swing
  - Brace
  - Flare
  - Kindle
  - Move
ActivationTags:
  RequiredTags:
    - State.Alive
InputBuffer:
  Enabled: true
  BufferWindow: 0.2
