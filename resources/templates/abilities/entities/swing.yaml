# The boathook. Its damage is a calculator, whose stand-in is in lorewright.yaml.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_ability.json
Name: GA_Swing
Tags:
  AbilityTags:
    - Ability.Melee
  ActivationBlockedTags:
    - State.Dazed
  ActivationOwnedTags:
    - State.Swinging
Tasks:
  - Type: PlayMontage
    Params:
      MontageToPlay: Anim_Swing
  - Type: WaitGameplayEvent
    Params:
      EventTag: Event.HookLands
  - Type: ApplyEffectToTarget
    Params:
      EffectClass: GE_HookHit
  - Type: WaitDelay
    Params:
      Duration: 0.3
Metadata:
  DisplayName: Swing
  Description: Hit the target with the boathook.
---
$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_effect.json
Name: GE_HookHit
DurationPolicy: Instant
Executions:
  - CalculatorClass: ExecCalc_Armoured
GameplayCues:
  - GameplayCue.Thud
