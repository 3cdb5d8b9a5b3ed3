# Held down, it raises armour and keeps the boathook still.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_ability.json
Name: GA_Brace
Tags:
  AbilityTags:
    - Ability.Stance
  BlockAbilitiesWithTags:
    - Ability.Melee
Tasks:
  - Type: ApplyEffectToOwner
    Params:
      EffectClass: GE_Braced
  - Type: WaitInputRelease
    Params:
      InputID: Brace
  - Type: RemoveEffectFromOwner
    Params:
      EffectClass: GE_Braced
Metadata:
  DisplayName: Brace
  Description: Stand firm for as long as the button is held.
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_Braced
DurationPolicy: Infinite
Modifiers:
  - Attribute: Armour
    Operation: Multiply
    Magnitude:
      Type: ScalableFloat
      Value: 0.5
    Channel: Stance
  - Attribute: Armour
    Operation: AddPost
    Magnitude:
      Type: ScalableFloat
      Value: 4
GrantedTags:
  - State.Braced
