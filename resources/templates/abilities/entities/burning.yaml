# Hurts each second, by the glow of whoever lit it. Lighting it again renews it.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_Burning
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 4
Period:
  Period: 1
ExecutionPolicy: RunInMerge
Modifiers:
  - Attribute: Health
    Operation: Add
    Magnitude:
      Type: AttributeBased
      BackingAttribute: Glow
      Source: Source
      Coefficient: -0.75
GrantedTags:
  - State.Burning
GameplayCues:
  - GameplayCue.Flames
