# What gear and the marsh do to people. Try them with Apply in the arena.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_WickDraws
DurationPolicy: Infinite
Period:
  Period: 0.5
Modifiers:
  - Attribute: Oil
    Operation: Add
    Magnitude:
      Type: ScalableFloat
      Value: 2
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_IronHook
DurationPolicy: Infinite
Modifiers:
  - Attribute: Might
    Operation: Add
    Magnitude:
      Type: ScalableFloat
      Value: 4
  - Attribute: Might
    Operation: Multiply
    Magnitude:
      Type: ScalableFloat
      Value: 0.25
    Channel: Gear
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_Dazed
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 2
ExecutionPolicy: RunInSequence
GrantedTags:
  - State.Dazed
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_Soaked
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 8
ExecutionPolicy: RunInMerge
Modifiers:
  - Attribute: MaxHealth
    Operation: Multiply
    Magnitude:
      Type: ScalableFloat
      Value: -0.25
GrantedTags:
  - State.Soaked
