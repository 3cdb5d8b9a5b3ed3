# The player.

$schema: https://raw.githubusercontent.com/jbltx/ugas/v1.0.0-draft.3/schemas/gameplay_controller.json
OwnerActor:
  ActorID: Warden
AttributeSets:
  - Name: Body
    Attributes:
      - Name: Armour
        BaseValue: 4
  - Name: Lantern
GrantedAbilities:
  - AbilityClass: GA_Swing
    InputID: Swing
  - AbilityClass: GA_Brace
    InputID: Brace
  - AbilityClass: GA_Flare
    InputID: Flare
  - AbilityClass: GA_Kindle
    InputID: Kindle
ActiveEffects:
  - Handle: wick
    EffectClass: GE_WickDraws
    Duration: -1
  - Handle: hook
    EffectClass: GE_IronHook
    Duration: -1
OwnedTags:
  - State.Alive
Metadata:
  DisplayName: Marsh warden
