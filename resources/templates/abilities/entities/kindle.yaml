# A short surge of might.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_ability.json
Name: GA_Kindle
Cost: GE_KindleCost
Cooldown: GE_KindleCooldown
Tags:
  AbilityTags:
    - Ability.Lantern
  ActivationBlockedTags:
    - State.Dazed
Tasks:
  - Type: ApplyEffectToOwner
    Params:
      EffectClass: GE_Kindled
Metadata:
  DisplayName: Kindle
  Description: Burn oil to hit harder for a while.
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_Kindled
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 5
Modifiers:
  - Attribute: Might
    Operation: Multiply
    Magnitude:
      Type: ScalableFloat
      Value: 0.5
    Channel: Fervour
GrantedTags:
  - State.Kindled
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_KindleCost
DurationPolicy: Instant
Modifiers:
  - Attribute: Oil
    Operation: Add
    Magnitude:
      Type: ScalableFloat
      Value: -15
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_KindleCooldown
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 10
GrantedTags:
  - Cooldown.Kindle
