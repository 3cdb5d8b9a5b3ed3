# How a stick feels.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_modifier.json
Name: WornStick
Type: DeadZone
Params:
  InnerThreshold: 0.2
  OuterThreshold: 0.9
  DeadZoneShape: Radial
UserConfigurable: true
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/input_modifier.json
Name: GentleStart
Type: ResponseCurve
Params:
  CurveType: Exponential
  Exponent: 1.8
