# A burst of burning oil around the warden.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_ability.json
Name: GA_Flare
Cost: GE_FlareCost
Cooldown: GE_FlareCooldown
Tags:
  AbilityTags:
    - Ability.Lantern
  ActivationBlockedTags:
    - State.Dazed
  CancelAbilitiesWithTags:
    - Ability.Melee
Tasks:
  - Type: WaitDelay
    Params:
      Duration: 0.4
  - Type: ApplyEffectToActorsInRadius
    Params:
      EffectClass: GE_Burning
      Radius: 500
      IgnoreTargetsWithTag: State.Soaked
Metadata:
  DisplayName: Flare
  Description: Set all who stand near alight.
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_FlareCost
DurationPolicy: Instant
Modifiers:
  - Attribute: Oil
    Operation: Add
    Magnitude:
      Type: ScalableFloat
      Value: -25
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_FlareCooldown
DurationPolicy: HasDuration
Duration:
  Type: ScalableFloat
  Value: 6
GrantedTags:
  - Cooldown.Flare
